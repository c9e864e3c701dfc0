// The lists of results and of defects.

const RATING_ORDER = ["new", "unexpected", ...severities, "absent", "advisory"];
const GROUP_TITLES = {
  new: "New failures",
  unexpected: isComparison ? "Worse" : "Unexpected results",
  known: "Known defects",
  absent: "Flaky defects that did not show",
  advisory: "Advisories",
};
const RELEVANCE_TITLES = {
  [IN_SUBJECT]: "Found in the name, the cause or the call at fault",
  [IN_TEST]: "Found in a test's id or message",
  [IN_DETAILS]: "Found only in a test's other calls and details",
};

function showResults(section, parameters) {
  const relevanceOf = relevanceTo(parameters), byRelevance = [[], [], [], []];
  for (const result of results) byRelevance[relevanceOf(result)].push(result);
  const matching = byRelevance[IN_SUBJECT].concat(byRelevance[IN_TEST], byRelevance[IN_DETAILS]);
  fill(section, "output", `${number(matching.length)} of ${number(results.length)}`);
  listResults(section, matching, parameters);
}

function sizeOf(cases, all = cases) {
  const fresh = cases.filter(isNew).length;
  const share = cases.length < all.length ? `${number(cases.length)} of ` : "";
  const someNew = fresh && fresh < cases.length ? `, ${number(fresh)} of them new,` : "";
  return `${share}${counted(all.length, "case")}${someNew} on ${placesOf(cases)}`;
}

function defectRow({ defect, cases, rating }) {
  const parts = partsOf(defect, cases), [{ adapter, cause, rule, problem }] = parts;
  const isShared = defect.parts.every((part) => part.cause === cause);
  const name = element("b", {}, defectLink(defect, cases.length < defect.results.length ? cases[0].column : null));
  return element("li", {}, ratingKey(rating), element(
    "div", {}, ...spaced([name, flakyKey(cases), oldKey(cases), quiet(sizeOf(cases, defect.results))]),
    element("p", {}, !isShared && quiet(`On ${adapter}: `), cause || rule || problem),
    element("p", {}, ...spaced(seenKeys(parts))),
  ));
}

// As on the overview, failures are counted by case and by cause. Where some cases are new, only those count.
function groupHeading(group, members) {
  if (group !== "new" && group !== "unexpected") return `${GROUP_TITLES[group]} (${number(members.length)})`;
  const cases = members.flatMap((each) => (group === "new" ? each.cases.filter(isNew) : each.cases));
  return `${GROUP_TITLES[group]} (${number(cases.length)}), with ${counted(members.length, "cause")}`;
}

function showDefects(section, parameters) {
  const { about, column, search } = parameters, isSearch = wordsOf(search).length > 0;
  const realness = ({ defect, cases, rating }) => (groupOf(rating) === "known"
    ? Math.min(...partsOf(defect, cases).map(({ seen }) => [...Object.keys(seenNames), null].indexOf(seen))) : 0);
  const matching = chosenDefects(parameters).map((each) => ({ ...each, realness: realness(each) })).sort((a, b) => (
    b.relevance - a.relevance || RATING_ORDER.indexOf(a.rating) - RATING_ORDER.indexOf(b.rating) || a.realness - b.realness
  ));
  const sortOf = (each) => (isSearch ? each.relevance : groupOf(each.rating));
  const groups = unique(matching.map(sortOf)).flatMap((group) => {
    const members = matching.filter((each) => sortOf(each) === group);
    const heading = isSearch ? `${RELEVANCE_TITLES[group]} (${number(members.length)})` : groupHeading(group, members);
    return [element("h2", {}, heading), element("ul", { className: "list causes" }, ...members.map(defectRow))];
  });
  fill(section, "output", `${number(matching.length)} of ${number(defects.length)} `, about && testsLink(about, column, "Its tests"));
  fill(section, ".about", ...groups, !groups.length && element("p", {}, "No defect matches."));
}

// The tests of a query have its id in theirs. Those of the kernel's figures have only its last words.
const testsLink = (subject, column, text) => link(address("results", { search: subject.replace(/^KERNEL_INFO_/, ""), column }), text);
