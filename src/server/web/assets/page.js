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
