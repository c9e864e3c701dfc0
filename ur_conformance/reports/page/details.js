// The page of one defect, and of one result. Each returns the title of the browser's tab.

function command(text) {
  const button = element("button", { type: "button" }, "Copy");
  return element("div", { className: "command" }, element("code", {}, text), button);
}

// Each line is a block, so that a call which wraps stays apart from the next.
const lines = (text) => text && element("div", { className: "lines" }, ...text.split("\n").map((line) => (
  element("div", { className: line.endsWith("<- at fault") ? "fault" : "" }, line)
)));

function factList(facts) {
  const shown = facts.filter(([, ...values]) => values.some(Boolean));
  return element("dl", {}, ...shown.flatMap(([term, ...values]) => [element("dt", {}, term), element("dd", {}, ...values)]));
}

const outsideLink = ([text, label]) => (label ? element("a", { href: text, rel: "noreferrer" }, label) : text);

// What the manifests say of these parts of a defect. Adapters that have the same text share a paragraph.
function partFacts(parts) {
  const byAdapter = (field, show = (text) => text) => unique(parts.map((part) => String(part[field] || ""))).filter(Boolean).map((text) => {
    const alike = parts.filter((part) => String(part[field]) === text);
    const label = element("span", { className: "adapter" }, `${alike.map(({ adapter }) => adapter).join(", ")}: `);
    return element("p", {}, label, show(alike[0][field]));
  });
  return [
    ["Seen on", ...spaced(seenKeys(parts))],
    ["Cause", ...byAdapter("cause")],
    ["Remedy", ...byAdapter("remedy")],
    ["Source", ...byAdapter("source", outsideLink)],
    ["Upstream issue", ...byAdapter("issue", outsideLink)],
  ];
}

function outcomeFacts(result) {
  const [again, repro, debug, argument] = (result.details?.commands ?? []).map((at) => texts[at]);
  return [
    ["Since the baseline", texts[result.change]],
    ["Message", lines(texts[result.message])],
    ["Run it again", again && command(`${again} ${argument}`)],
    ["Reproduce it in C", repro && command(`${repro} ${argument}`)],
    ["Debug it", debug && command(`${debug} ${argument}`)],
  ];
}

const recordedFacts = (result) => (result.details?.facts ?? []).map(([term, value]) => [texts[term], lines(texts[value])]);

function showMissing(section, what) {
  fill(section, ".about", element("h2", {}, `These results have no ${what}`));
  return "Not found";
}

// For a finding of `compare`, a copy of the overview's two results and calls.
function bothBuilds(defect) {
  const finding = [...document.querySelectorAll("#new [data-finding]")].find(({ dataset }) => dataset.finding === defect.name);
  const copy = finding?.cloneNode(true);
  copy?.querySelector("details")?.setAttribute("open", "");
  return copy;
}

function showDefect(section, parameters) {
  const defect = defects.find(({ name }) => name === parameters.name), all = defect?.results ?? [];
  const chosen = (all.find(({ column }) => column.label === parameters.column) ?? all[0])?.column;
  const cases = [...all].sort((a, b) => (b.column === chosen) - (a.column === chosen)), [example] = cases;
  listResults(section, cases, parameters);
  if (!defect) return showMissing(section, `defect ${parameters.name ?? ""}`);
  const choices = columns.filter((column) => all.some((result) => result.column === column)).map((column) => (
    Object.assign(defectLink(defect, column, column.label), { className: "choice", ariaCurrent: column === chosen ? "true" : null })
  ));
  fill(
    section, ".about",
    element("h2", {}, ...spaced([ratingKey(ratingOf(defect, cases)), defect.name, flakyKey(cases), oldKey(cases)])),
    factList(partFacts(partsOf(defect, cases))),
    bothBuilds(defect),
    element("h3", {}, "An example on ", ...spaced(choices)),
    factList([
      ["Test", element("span", { className: "test" }, resultLink(example))],
      ...outcomeFacts(example),
      ...recordedFacts(example).filter(([term]) => ["Why it is red", "The rule says"].includes(term)),
    ]),
    element("h3", {}, sizeOf(cases)),
  );
  return defect.name;
}

function showResult(section, { column, test }) {
  const result = results.find((each) => texts[each.id] === test && each.column.label === column);
  if (!result) return showMissing(section, `test ${test ?? ""} on ${column ?? ""}`);
  fill(
    section, ".about",
    element("h2", { className: "test" }, ...spaced([statusKey(result), test, flakyKey([result]), oldKey([result])])),
    factList([
      ["Target", column],
      ...result.defects.flatMap((defect) => [
        ["Defect", defectLink(defect, result.column)], ...(defect.kind === "known" ? partFacts([partOf(defect, result)]) : []),
      ]),
      ...outcomeFacts(result),
      ...recordedFacts(result),
      ["pytest id", lines(pytestId(result))],
    ]),
  );
  return `${test.replace(/^.*?::/, "")} on ${column}`;
}
