// The pieces that the views are made of. Text only ever becomes text nodes.

const PAGE_SIZE = 100;
const number = (value) => value.toLocaleString("en");
const counted = (count, noun, plural = `${noun}s`) => `${number(count)} ${count === 1 ? noun : plural}`;

function address(view, parameters) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const spaced = (nodes) => nodes.filter(Boolean).flatMap((node) => [node, " "]);
const link = (href, ...children) => element("a", { href }, ...children);
const quiet = (text) => element("span", { className: "quiet" }, text);
const key = (text, tone = text) => element("span", { className: `key ${tone.replace(" ", "-")}` }, text);
const KEY_NAMES = { ...ratingNames, absent: "did not show", unexpected: isComparison ? "worse" : "unexpected" };
const ratingKey = (rating) => key(KEY_NAMES[rating] ?? rating, rating);
const flakyKey = (cases) => cases.some(isFlaky) && key("flaky");
const oldKey = (cases) => (
  cases.every((result) => result.status === "unexpected" && result.column.isCompared && !result.change) && key("also in the baseline", "old")
);
const placesOf = (cases) => unique(cases.map((result) => result.column.label)).join(", ");

// `column` chooses the target whose commands the defect's page gives.
const defectLink = (defect, column, text = defect.name) => link(address("defect", { name: defect.name, column: column?.label }), text);
const resultLink = (result) => link(address("result", { column: result.column.label, test: texts[result.id] }), texts[result.id]);

// Nothing is said of an advisory, or of a listed test that passes.
const seenKeys = (parts) => parts.filter(({ seen, cause }) => seen || cause).map(({ adapter, seen }) => element(
  "span", { className: `seen ${seen ?? "nowhere"}` }, `${adapter}: `, element("b", {}, seenNames[seen] ?? "not recorded"),
));

function statusKey(result) {
  const status = isNew(result) ? "new" : result.status;
  return key(["new", "known", "unexpected"].includes(status) ? `${status} ${texts[result.outcome]}` : status, status);
}

const resultRow = (result) => element(
  "li", {}, statusKey(result), quiet(result.column.label),
  element("span", { className: "test" }, ...spaced([resultLink(result), flakyKey([result]), oldKey([result])])),
);

// The number of results shown is kept in the address, so that Back returns to the same place.
function listResults(section, cases, parameters) {
  const shown = Number(parameters.shown) || PAGE_SIZE;
  section.querySelector(".list").replaceChildren(...cases.slice(0, shown).map(resultRow));
  const more = section.querySelector(".more");
  more.hidden = cases.length <= shown;
  more.value = shown + 5 * PAGE_SIZE;
  more.textContent = `Show more (${number(Math.max(cases.length - shown, 0))} left)`;
}

const fill = (section, selector, ...children) => section.querySelector(selector).replaceChildren(...children.filter(Boolean));
