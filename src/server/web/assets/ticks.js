// Totals the ticked rows of a run. Without this, the page only counts them.

const form = document.querySelector("form.run");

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

form.addEventListener("change", total);
total();
