// The filters in the page's address, and how well a result matches the words of a search.

const [NOWHERE, IN_DETAILS, IN_TEST, IN_SUBJECT] = [0, 1, 2, 3];
const lowerTexts = texts.map((text) => text.toLowerCase());
const lowerParts = new Map(defects.flatMap(({ parts }) => parts).map((part) => (
  [part, Object.values(part).flat().concat(seenNames[part.seen]).join("\n").toLowerCase()]
)));

const wordsOf = (search = "") => search.toLowerCase().split(/\s+/).filter(Boolean);

// A word may be pasted from code, as `urQueueFinish();` is. The suite drops the header's prefixes, such as UR_.
function spellings(word) {
  const bare = word.replace(/^['"`]+|(\(\)?)?['"`,;]*$/g, "") || word;
  return unique([bare, bare.replace(/^ur_(result_error_|result_|exp_)?(?=.)/, "")]);
}

function matcher(word) {
  const forms = spellings(word);
  const holds = (text) => forms.some((form) => text.includes(form));
  const inText = lowerTexts.map(holds);
  const inColumn = new Set(columns.filter(({ label }) => holds(label.toLowerCase())));
  const inName = new Set(defects.filter(({ name }) => holds(name.toLowerCase())));
  const inPart = new Set([...lowerParts.keys()].filter((part) => holds(lowerParts.get(part))));
  const mayBePytestId = /[[\]-]/.test(word);
  const isCall = (at) => inText[at] && lowerTexts[at].split(/\W+/).some((name) => forms.includes(name));
  return (result) => {
    const { details } = result;
    const isOwn = (defect) => inName.has(defect) || inPart.has(partOf(defect, result));
    if (details && (isCall(details.call) || result.defects.some(isOwn))) return IN_SUBJECT;
    const isDescribed = inText[result.id] || inText[result.rule] || inText[result.message] || inText[result.outcome]
      || inColumn.has(result.column) || forms.includes(result.status)
      || (mayBePytestId && holds(pytestId(result).toLowerCase()))
      || (details && (
        inText[details.call] || details.about?.some((at) => inText[at])
        || holds(`${details.severity ?? ""} ${details.flaky ? "flaky" : ""}`)
      ));
    if (isDescribed) return IN_TEST;
    const isDetailed = details?.facts?.some(([, value]) => inText[value]) || details?.commands.some((at) => inText[at]);
    return isDetailed ? IN_DETAILS : NOWHERE;
  };
}

// A function that says how well a result matches the address. A result is as good as its worst word.
function relevanceTo({ search, status, area, column, about }) {
  const matchers = wordsOf(search).map(matcher);
  const hasStatus = { changed: (result) => result.change, new: isNew, flaky: isFlaky }[status]
    ?? ((result) => result.status === status);
  const isChosen = (result) => (
    (!status || hasStatus(result))
    && (!area || texts[result.area] === area)
    && (!column || result.column.label === column)
    && (!about || result.details?.about?.some((at) => texts[at] === about))
  );
  return (result) => (
    isChosen(result) ? matchers.reduce((worst, match) => worst && Math.min(worst, match(result)), IN_SUBJECT) : NOWHERE
  );
}

// The defects that the address selects, each with those of its cases that match, the best match first.
function chosenDefects(parameters) {
  const { severity, seen } = parameters, relevanceOf = relevanceTo(parameters);
  const isSeen = (part) => !seen || seen.split(",").includes(part.seen);
  const isRated = ({ rating }) => (
    !severity || [rating, groupOf(rating)].includes(severity) || (severity === "unexpected" && rating === "new")
  );
  return defects.flatMap((defect) => {
    const found = defect.results.map((result) => [result, isSeen(partOf(defect, result)) && relevanceOf(result)])
      .filter(([, relevance]) => relevance).sort((a, b) => b[1] - a[1]);
    const cases = found.map(([result]) => result);
    return cases.length ? [{ defect, cases, relevance: found[0][1], rating: ratingOf(defect, cases) }] : [];
  }).filter(isRated);
}
