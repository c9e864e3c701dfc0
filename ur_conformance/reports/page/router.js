// The address is the page's only state: forms write to it, and are filled from it.

// A view fills its section from the parameters of the address, and may return a title of its own.
const VIEWS = {
  results: showResults, defects: showDefects, defect: showDefect, result: showResult, support: showSupport, coverage: showCoverage,
};
// The tab that stays marked while one defect or result is shown.
const TABS = { defect: "defects", result: "results" };
const COPIED_MILLISECONDS = 1500;
const pageTitle = document.title;
const sections = [...document.querySelectorAll("main > section")];

function here() {
  const [view, ...query] = location.hash.slice(1).split("?");
  const section = sections.find(({ id }) => id === view) ?? sections[0];
  return { section, parameters: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}

function fillForm(form, parameters) {
  for (const field of form.querySelectorAll("[name]")) {
    const value = parameters[field.name] ?? "";
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.value !== value) {
      // A link to another night's page may name a target that is absent here. Show that filter anyway.
      if (field.options && ![...field.options].some((option) => option.value === value)) field.add(new Option(value));
      field.value = value;
    }
  }
}

function render() {
  const { section, parameters } = here();
  for (const each of sections) each.hidden = each !== section;
  const current = document.querySelector(`nav a[href="#${TABS[section.id] ?? section.id}"]`);
  for (const tab of document.querySelectorAll("nav a")) tab.ariaCurrent = tab === current ? "page" : null;
  const form = section.querySelector("form");
  if (form) fillForm(form, parameters);
  const filters = Object.entries(parameters).filter(([name]) => name !== "shown").map(([, value]) => value).join(", ");
  const title = VIEWS[section.id]?.(section, parameters) ?? [current?.textContent, filters].filter(Boolean).join(": ");
  document.title = `${title} - ${pageTitle}`;
}

function amend(parameters) {
  history.replaceState(history.state, "", address(here().section.id, parameters));
  render();
}

function arrive() {
  render();
  scrollTo(0, history.state?.scroll ?? 0);
}

// The command is also selected, in case the browser denies the page access to the clipboard.
async function copy(button) {
  const code = button.previousElementSibling;
  getSelection().selectAllChildren(code);
  button.textContent = await navigator.clipboard?.writeText(code.textContent).then(() => "Copied", () => null) ?? "Selected";
  setTimeout(() => { button.textContent = "Copy"; }, COPIED_MILLISECONDS);
}

document.body.className = "routed";
history.scrollRestoration = "manual";
addEventListener("hashchange", arrive);
document.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("input", ({ target }) => amend(Object.fromEntries(new FormData(target.form))));
document.addEventListener("click", ({ target }) => {
  if (target.closest("a")) history.replaceState({ scroll: scrollY }, "");
  if (target.matches(".more")) amend({ ...here().parameters, shown: target.value });
  if (target.matches(".command button")) copy(target);
});
arrive();
