"use strict";
// The results and defects that data.py sends, and searching them.

const { columns, ratingNames, texts, rows, support, ...sent } = JSON.parse(document.getElementById("data").textContent);
const ratings = Object.keys(ratingNames);
const STATUS_ORDER = ["unexpected", "known", "advisory", "not run", "skip", "pass"];

// The fields that name a text hold its index in `texts`.
const inFileOrder = rows.map(([column, changed, id, target, area, status, outcome, rule, message, details]) => (
  { column, changed, id, target, area, status: texts[status], outcome, rule, message, details, defects: [] }
));
const defects = sent.defects.map((defect, rank) => ({
  ...defect,
  rank,
  example: inFileOrder[defect.example],
  results: defect.rows.map((row) => inFileOrder[row]),
  text: [defect.name, defect.kind, ...defect.reasons, ...defect.sources.flat()].join("\n").toLowerCase(),
}));
for (const defect of defects) for (const result of defect.results) result.defects.push(defect);
const results = [...inFileOrder].sort((a, b) => (
  b.changed - a.changed || STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status)
  || (a.defects[0]?.rank ?? 0) - (b.defects[0]?.rank ?? 0)
));
const lowerTexts = texts.map((text) => text.toLowerCase());

function pytestId(result) {
  const id = texts[result.id], target = texts[result.target], at = id.indexOf("[");
  return at < 0 ? `${id}[${target}]` : `${id.slice(0, at)}[${target}-${id.slice(at + 1)}`;
}

// The suite drops the header's prefixes, such as UR_, so a search tries a word with and without them.
function spellings(word) {
  const bare = word.replace(/^'(.*)'$/, "$1");
  return [...new Set([bare, bare.replace(/^ur_(result_error_|result_|exp_)?(?=.)/, "")])];
}

function finder(word) {
  const forms = spellings(word);
  const holds = (text) => forms.some((form) => text.includes(form));
  const inText = lowerTexts.map(holds);
  const inColumn = columns.map((column) => holds(column.toLowerCase()));
  const inDefect = new Set(defects.filter((defect) => holds(defect.text)));
  const inDetails = ({ facts = [], commands, about = [], severity, flaky }) => (
    facts.some(([, value]) => inText[value]) || commands.some((at) => inText[at]) || about.some((at) => inText[at])
    || holds(`${severity ?? ""} ${flaky ? "flaky" : ""}`)
  );
  const mayBePytestId = /[[\]-]/.test(word);
  return (result) => (
    inText[result.id] || inText[result.rule] || inText[result.message] || inText[result.outcome]
    || inColumn[result.column] || forms.includes(result.status)
    || (result.details && (inDetails(result.details) || result.defects.some((defect) => inDefect.has(defect))))
    || (mayBePytestId && holds(pytestId(result).toLowerCase()))
  );
}

const wordsOf = (search = "") => search.toLowerCase().split(/\s+/).filter(Boolean);
const isAbout = (result, name) => result.details?.about?.some((at) => texts[at] === name);

// A predicate for the results that the filters in the page's address select.
function chosenBy({ search, status, area, column, about }) {
  const finders = wordsOf(search).map(finder);
  const hasStatus = { changed: (result) => result.changed, flaky: (result) => result.details?.flaky }[status]
    ?? ((result) => result.status === status);
  return (result) => (
    (!status || hasStatus(result))
    && (!area || texts[result.area] === area)
    && (!column || columns[result.column] === column)
    && (!about || isAbout(result, about))
    && finders.every((finds) => finds(result))
  );
}

// A known defect gets the worst severity among `cases`. Others are "unexpected" or "advisory".
function ratingOf(defect, cases) {
  if (defect.kind !== "known") return defect.kind;
  const found = new Set(cases.map((result) => result.details.severity ?? "unrated"));
  return ratings.find((rating) => found.has(rating));
}
