// What every page does with scripts on. Every page works without it.

/** Tells the server the browser's time zone, unless the reader has chosen one: no script can overwrite that. */
function tellZone() {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const [prefix, secure] = location.protocol === "https:" ? ["__Host-", "; Secure"] : ["", ""];
  document.cookie = `${prefix}countersign-zone=${timeZone}; Path=/; Max-Age=31536000; SameSite=Lax${secure}`;
}

tellZone();
