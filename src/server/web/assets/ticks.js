// Totals the ticked rows of a run, and remembers them. Without this, the page only counts them, and a button keeps them.

const form = document.querySelector("form.run");
const ticks = [...form.querySelectorAll("[data-key]")];
const isUsual = (tick) => "usual" in tick.dataset;

/** As the server writes money. `units` are the currency's smallest, so that no sum is rounded. */
function money(currency, { units, decimals }) {
  const scale = 10n ** BigInt(decimals);
  const fraction = decimals > 0 ? `.${String(units % scale).padStart(decimals, "0")}` : "";
  return `${(units / scale).toLocaleString("en-US")}${fraction} ${currency}`;
}

function total() {
  const totals = new Map();
  for (const { dataset } of form.querySelectorAll("[data-amount]:checked")) {
    // An amount has exactly as many decimals as its currency.
    const [whole, fraction = ""] = dataset.amount.split(".");
    const units = (totals.get(dataset.currency)?.units ?? 0n) + BigInt(whole + fraction);
    totals.set(dataset.currency, { units, decimals: fraction.length });
  }
  const sums = [...totals.keys()].sort().map((currency) => money(currency, totals.get(currency)));
  form.querySelector("#ticked-total").textContent = sums.length > 0 ? `: ${sums.join(" and ")}` : "";
}

/** Writes the cookie as `Choice` in ticks.rs does, so that the server ticks the same rows again. */
function keep() {
  const { cookie, attributes, room, until } = form.dataset;
  const usual = ticks.filter(isUsual);
  const areMostTicked = 2 * usual.filter((tick) => tick.checked).length > usual.length;
  const exceptions = ticks.filter((tick) => tick.checked !== (areMostTicked && isUsual(tick)));
  const keys = exceptions.map((tick) => (tick.checked ? "+" : "-") + tick.dataset.key);
  const choice = (areMostTicked ? until : "0") + keys.join("");
  document.cookie = `${cookie}=${choice.length <= Number(room) ? choice : "lost"}; ${attributes}`;
}

function changed() {
  total();
  keep();
}

for (const shortcut of form.querySelectorAll("button[name=tick]")) {
  shortcut.addEventListener("click", (click) => {
    click.preventDefault();
    for (const tick of ticks) tick.checked = shortcut.value === "usual" && isUsual(tick);
    changed();
  });
}
form.addEventListener("change", changed);
// The rows that have arrived meanwhile then come unticked.
document.querySelector(".news")?.addEventListener("click", keep);
total();
