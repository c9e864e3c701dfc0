// The support table, and the names behind one figure of the coverage table.

// By column and subject, a map from each defect to its cases there.
function defectsBySubject() {
  const found = new Map();
  for (const defect of defects) {
    for (const result of defect.results) {
      for (const at of result.details.about ?? []) {
        const cell = `${result.column.label} ${texts[at]}`;
        const own = found.get(cell) ?? found.set(cell, new Map()).get(cell);
        (own.get(defect) ?? own.set(defect, []).get(defect)).push(result);
      }
    }
  }
  return found;
}

// A query may have a defect, such as the wrong code for a short buffer, and yet give the right value.
function supportWords(kind, answer, failures) {
  if (kind === "features") return { true: "claimed", false: "no" }[answer];
  const death = failures.find(hasDied);
  if (death) return (texts[death.outcome] === "crash" ? "crashes" : "hangs") + (answer === null ? "" : " at times");
  const isWrong = (result) => !answer || ["wrong-answer", "wrong-data"].includes(result.details.severity);
  return answer !== null && (answer ? "answers" : "declines") + (failures.some(isWrong) ? " wrongly" : "");
}

function supportCell(kind, name, answer, { label }, own = new Map()) {
  if (answer === null && !own.size) return element("td");
  const advisories = [...own.keys()].filter((defect) => defect.kind === "advisory").length;
  const failures = [...own.values()].flat().filter(({ status }) => status === "known" || status === "unexpected");
  const tone = failures.some(isNew) ? "new" : ["unexpected", "known"].find((each) => failures.some(({ status }) => status === each));
  const counts = [
    own.size > advisories && counted(own.size - advisories, "defect"), advisories && counted(advisories, "advisory", "advisories"),
  ].filter(Boolean).join(", ");
  const words = supportWords(kind, answer, failures);
  const content = own.size
    ? link(address("defects", { about: name, column: label }), words, element("small", {}, counts, tone === "new" && ", new"))
    : testsLink(name, label, words);
  return element("td", { className: tone ?? (answer ? "pass" : "skip") }, content);
}

function showSupport(section, { search, only }) {
  const found = defectsBySubject(), words = wordsOf(search).map(spellings);
  const all = Object.entries(support).flatMap(([kind, table]) => Object.entries(table).map((row) => [kind, ...row]));
  const matching = all.filter(([, name]) => (
    words.every((forms) => forms.some((form) => name.toLowerCase().includes(form)))
    && (!only || columns.some(({ label }) => found.has(`${label} ${name}`)))
  ));
  fill(section, "output", `${number(matching.length)} of ${number(all.length)}`);
  fill(section, "tbody", ...matching.map(([kind, name, answers]) => element(
    "tr", {}, element("th", {}, ...name.split(/(?<=_)/).flatMap((word) => [word, element("wbr")])),
    ...columns.map((column, at) => supportCell(kind, name, answers[at], column, found.get(`${column.label} ${name}`))),
  )));
}

function showCoverage(section, { column, of }) {
  const share = coverage.find((each) => each.column === column && each.of === of);
  section.querySelector(".all").hidden = Boolean(column);
  if (!column) return fill(section, ".about");
  if (!share) return showMissing(section, `coverage of ${of ?? "anything"} on ${column}`);
  const nameLink = (name) => element("li", { className: "test" }, testsLink(name, column, name));
  fill(
    section, ".about",
    element("h2", {}, `${column}: ${number(share.reached)} of ${number(share.total)} ${of}, ${share.goal}`),
    share.reached === share.total && element("p", {}, "Nothing is missing."),
    ...Object.entries(share.missing).flatMap(([state, names]) => [
      element("h3", {}, `${state[0].toUpperCase()}${state.slice(1)} (${number(names.length)})`),
      element("ul", { className: "names" }, ...names.map(nameLink)),
    ]),
  );
  return `Coverage of ${of} on ${column}`;
}
