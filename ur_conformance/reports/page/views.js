// Each view fills its section from the parameters of its address. Text only ever becomes text nodes.

const PAGE_SIZE = 100;
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function address(view, parameters) {
  const query = new URLSearchParams(Object.entries(parameters).filter(([, value]) => value)).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

const link = (href, ...children) => element("a", { href }, ...children);
const quiet = (text) => element("span", { className: "quiet" }, text);
const key = (text, tone = text) => element("span", { className: `key ${tone.replace(" ", "-")}` }, text);
const ratingKey = (rating) => key(ratingNames[rating] ?? rating, rating);
const defectLink = (defect) => link(address("defect", { name: defect.name }), defect.name);
const resultLink = (result) => link(
  address("result", { column: columns[result.column], test: texts[result.id] }), texts[result.id],
);
const placesOf = (cases) => [...new Set(cases.map((result) => columns[result.column]))].join(", ");
const flakyKey = (cases) => cases.some((result) => result.details?.flaky) && key("flaky");

function command(text) {
  const button = element("button", { type: "button" }, "Copy");
  return element("div", { className: "command" }, element("code", {}, text), button);
}

function factList(pairs) {
  const shown = pairs.filter(([, value]) => value);
  return element("dl", {}, ...shown.flatMap(([term, value]) => [element("dt", {}, term), element("dd", {}, value)]));
}

function defectFacts(defect) {
  const source = ([text, place]) => (place ? element("a", { href: text, rel: "noreferrer" }, place) : text);
  return [
    ...defect.reasons.map((reason) => [defect.kind === "known" ? "Cause" : "The rule", reason]),
    ...defect.sources.map((each) => ["Source", source(each)]),
  ];
}

function resultFacts(result) {
  const { facts = [], commands = [] } = result.details ?? {};
  const [again, repro, argument] = commands.map((at) => texts[at]);
  return [
    ["Message", texts[result.message]],
    ["Run it again", again && command(`${again} ${argument}`)],
    ["Reproduce it in C", repro && command(`${repro} ${argument}`)],
    ...facts.map(([term, value]) => [texts[term], texts[value]]),
    ["pytest id", pytestId(result)],
  ];
}

function statusKey(result) {
  const isJudged = result.status === "known" || result.status === "unexpected";
  return key(isJudged ? `${result.status} ${texts[result.outcome]}` : result.status, result.status);
}

const resultRow = (result) => element(
  "li", {}, statusKey(result), quiet(columns[result.column]),
  element("span", { className: "test" }, resultLink(result), flakyKey([result])),
);

const defectRow = ({ defect, cases, rating }) => element(
  "li", {}, ratingKey(rating),
  element("div", {},
    element("b", {}, defectLink(defect)), " ", flakyKey(cases), " ",
    quiet(`${counted(cases.length, "case")} on ${placesOf(cases)}`), element("p", {}, defect.reasons[0])),
);

// The number of items shown is kept in the address, so that Back returns to the same place.
function fillList(section, items, row, parameters) {
  const shown = Number(parameters.shown) || PAGE_SIZE;
  section.querySelector(".list").replaceChildren(...items.slice(0, shown).map(row));
  const more = section.querySelector(".more");
  more.hidden = items.length <= shown;
  more.value = shown + 5 * PAGE_SIZE;
  more.textContent = `Show more (${number(Math.max(items.length - shown, 0))} left)`;
}

function say(section, ...children) {
  section.querySelector("output").replaceChildren(...children.filter(Boolean));
}

function showResults(section, parameters) {
  const matching = results.filter(chosenBy(parameters));
  say(section, `${number(matching.length)} of ${number(results.length)}`);
  fillList(section, matching, resultRow, parameters);
}

function showDefects(section, parameters) {
  const { severity, about, column } = parameters, isChosen = chosenBy(parameters);
  const order = ["unexpected", ...ratings, "advisory"];
  const matching = defects
    .map((defect) => ({ defect, cases: defect.results.filter(isChosen) }))
    .filter(({ cases }) => cases.length)
    .map((each) => ({ ...each, rating: ratingOf(each.defect, each.cases) }))
    .filter(({ rating }) => !severity || rating === severity)
    .sort((a, b) => order.indexOf(a.rating) - order.indexOf(b.rating));
  const tests = about && link(address("results", { search: about.replace(/^KERNEL_INFO_/, ""), column }), "Its tests");
  say(section, `${number(matching.length)} of ${number(defects.length)} `, tests);
  fillList(section, matching, defectRow, { shown: matching.length });
}

function showMissing(section, what) {
  section.querySelector(".about").replaceChildren(element("h2", {}, `These results have no ${what}`));
}

function showDefect(section, parameters) {
  const defect = defects.find(({ name }) => name === parameters.name);
  fillList(section, defect?.results ?? [], resultRow, parameters);
  if (!defect) return showMissing(section, `defect ${parameters.name ?? ""}`);
  const cases = defect.results;
  return section.querySelector(".about").replaceChildren(
    element("h2", {}, ratingKey(ratingOf(defect, cases)), " ", defect.name, " ", flakyKey(cases)),
    factList([...defectFacts(defect), ["For example", resultLink(defect.example)], ...resultFacts(defect.example)
      .filter(([term]) => ["Message", "Run it again", "Reproduce it in C", "Why it is red"].includes(term))]),
    element("h3", {}, `${counted(cases.length, "case")} on ${placesOf(cases)}`),
  );
}

function showResult(section, { column, test }) {
  const result = results.find((each) => texts[each.id] === test && columns[each.column] === column);
  if (!result) return showMissing(section, `test ${test ?? ""} on ${column ?? ""}`);
  return section.querySelector(".about").replaceChildren(
    element("h2", { className: "test" }, statusKey(result), " ", test, " ", flakyKey([result])),
    factList([
      ["Target", column],
      ...result.defects.flatMap((defect) => [
        ["Defect", defectLink(defect)], ...(defect.kind === "known" ? defectFacts(defect) : []),
      ]),
      ...resultFacts(result),
    ]),
  );
}

function defectsBySubject() {
  const found = new Map();
  for (const defect of defects.filter(({ kind }) => kind !== "advisory")) {
    for (const result of defect.results) {
      for (const at of result.details.about ?? []) {
        const cell = `${result.column} ${texts[at]}`;
        found.set(cell, (found.get(cell) ?? new Set()).add(defect));
      }
    }
  }
  return found;
}

// A query may have a defect, such as the wrong code for a short buffer, and yet give the right value.
function supportWords(kind, answer, own, index) {
  if (answer === null) return "fails";
  if (kind === "features") return answer ? "claimed" : "no";
  const isWrong = (defect) => !answer || defect.results.some((result) => (
    result.column === index && ["wrong-answer", "wrong-data"].includes(result.details.severity)
  ));
  return (answer ? "answers" : "declines") + (own.some(isWrong) ? " wrongly" : "");
}

function showSupport(section, { search, only }) {
  const found = defectsBySubject(), words = wordsOf(search).map(spellings);
  const cell = (kind, name, answer, index) => {
    const own = [...found.get(`${index} ${name}`) ?? []];
    if (answer === null && !own.length) return element("td");
    const isRed = own.some((defect) => defect.kind === "unexpected");
    return element(
      "td", { className: isRed ? "unexpected" : own.length ? "known" : answer ? "pass" : "skip" },
      link(
        address("defects", { about: name, column: columns[index] }),
        supportWords(kind, answer, own, index),
        own.length && element("small", {}, counted(own.length, "defect")),
      ),
    );
  };
  const all = Object.entries(support).flatMap(([kind, table]) => Object.entries(table).map((row) => [kind, ...row]));
  const matching = all.filter(([, name, answers]) => (
    words.every((forms) => forms.some((form) => name.toLowerCase().includes(form)))
    && (!only || answers.some((_, index) => found.has(`${index} ${name}`)))
  ));
  say(section, `${number(matching.length)} of ${number(all.length)}`);
  section.querySelector("tbody").replaceChildren(...matching.map(([kind, name, answers]) => element(
    "tr", {}, element("th", {}, name), ...answers.map((answer, index) => cell(kind, name, answer, index)),
  )));
}

const VIEWS = { results: showResults, defects: showDefects, defect: showDefect, result: showResult, support: showSupport };
