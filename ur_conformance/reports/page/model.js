"use strict";
// The results and defects that data.py sends.

const {
  columns, ratingNames, seenNames, isComparison, texts, rows, support, coverage, ...sent
} = JSON.parse(document.getElementById("data").textContent);
const severities = Object.keys(ratingNames);
const STATUS_ORDER = ["unexpected", "known", "advisory", "not run", "skip", "pass"];

// The fields that name a text hold its index in `texts`.
const inFileOrder = rows.map(([column, change, id, target, area, status, outcome, rule, message, details]) => (
  { column: columns[column], change, id, target, area, status: texts[status], outcome, rule, message, details, defects: [] }
));
// A defect has a part for each adapter. Its results start with the best example.
const defects = sent.defects.map((defect, rank) => ({ ...defect, rank, results: defect.rows.map((row) => inFileOrder[row]) }));
for (const defect of defects) for (const result of defect.results) result.defects.push(defect);
const results = [...inFileOrder].sort((a, b) => (
  Boolean(b.change) - Boolean(a.change) || STATUS_ORDER.indexOf(a.status) - STATUS_ORDER.indexOf(b.status)
  || (a.defects[0]?.rank ?? 0) - (b.defects[0]?.rank ?? 0)
));

const unique = (values) => [...new Set(values)];
const partOf = (defect, result) => defect.parts.find(({ adapter }) => adapter === result.column.adapter);
const partsOf = (defect, cases) => unique(cases.map((result) => partOf(defect, result)));
const isNew = (result) => result.details?.isNew;
const isFlaky = (result) => result.details?.flaky;
const hasDied = (result) => ["crash", "timeout"].includes(texts[result.outcome]);

function pytestId(result) {
  const id = texts[result.id], target = texts[result.target], at = id.indexOf("[");
  return at < 0 ? `${id}[${target}]` : `${id.slice(0, at)}[${target}-${id.slice(at + 1)}`;
}

// A known defect gets the worst severity among `cases`, or "absent" if it is flaky and none of them failed.
function ratingOf(defect, cases) {
  if (defect.kind !== "known") return defect.kind === "unexpected" && cases.some(isNew) ? "new" : defect.kind;
  const failed = cases.filter((result) => result.status === "known");
  const found = new Set(failed.map((result) => result.details.severity ?? "unrated"));
  return severities.find((severity) => found.has(severity)) ?? "absent";
}

// What the list of defects puts a rating under.
const groupOf = (rating) => (severities.includes(rating) ? "known" : rating);
