// What every page does with scripts on. Every page works without it.

/** Tells the server the browser's time zone, unless the reader has chosen one: no script can overwrite that. */
function tellZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const [prefix, secure] = location.protocol === "https:" ? ["__Host-", "; Secure"] : ["", ""];
  document.cookie = `${prefix}countersign-zone=${timeZone}; Path=/; Max-Age=31536000; SameSite=Lax${secure}`;
}

tellZone();

// The stylesheet guards a button that has just appeared. This also guards one that the first click only moved.
document.addEventListener(
  "click",
  (click) => {
    if (click.detail > 1 && click.target.closest("button")?.form?.getAttribute("method") === "post") click.preventDefault();
  },
  { capture: true },
);

// Back brings a page as the server writes it now. These fields come back as they were sent, with the version edited.
for (const form of document.querySelectorAll("form[data-draft]")) {
  const fields = [...form.elements].filter((field) => form.dataset.draft.split(" ").includes(field.name));
  for (const field of fields) field.value = history.state?.[field.name] ?? field.value;
  form.addEventListener("submit", () => {
    history.replaceState(Object.fromEntries(fields.map((field) => [field.name, field.value])), "");
  });
}
