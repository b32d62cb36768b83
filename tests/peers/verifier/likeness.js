// The forms in which texts are compared.

export function normalise(text, field) {
  const plain = text.normalize("NFKC").replace(/[\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, "");
  const folded = [...plain].flatMap((c) => [...c.toUpperCase()]).map((c) => c.toLowerCase());
  return folded.filter((c) => field !== "account" || c !== "-").join("");
}

const LOOK_ALIKES = [[..."авекмнорстухіѕјαβεζηικμνορτυχøłđ"], "abekmhopctyxisjabezhikmnoptyxold"];
const FORMS = [
  [2, "publiclimitedcompany incorporated corporation andcompany limited company andco"],
  [2, "gmbh sarl eurl corp ltd plc llp llc inc pty pvt pte srl cic ohg gbr oyj"],
  [3, "sas spa aps ag sa se kg ug bv nv ab oy as lp sl"],
  [4, "co"],
].flatMap(([left, forms]) => forms.split(" ").map((form) => [left, form]));
const NUMBER_WORD =
  /^(rechnungs|reference|rechnung|invoice|facture|factura|fattura|number|bill|inv|ref|num|doc|tax|no|nr)/;
const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|mrz|mai|okt|dez)/;

const bytes = (text) => Buffer.byteLength(text);
const unpadded = (text) => text.replace(/(?<![0-9])0+(?=[0-9])/g, "");

function letters(text) {
  const kept = text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[^\p{Alphabetic}\p{N}\p{M}]/gu, "");
  return [...kept].map((c) => LOOK_ALIKES[1][LOOK_ALIKES[0].indexOf(c)] ?? c).join("");
}

function ibanHolds(text) {
  const digits = [...(text.slice(4) + text.slice(0, 4))].map((c) => parseInt(c, 36)).join("");
  return /^[a-z]{2}[0-9]{2}[a-z0-9]{11,30}$/.test(text) ? BigInt(digits) % 97n === 1n : undefined;
}

export const LIKENESS = {
  payee(plain) {
    let name = letters(plain.replace(/[&+]/g, "and")).replaceAll("ae", "a").replaceAll("oe", "o").replaceAll("ue", "u");
    for (let rest; (rest = name.replace(/^(messrs|sarl|eurl|the)/, "")) !== name && bytes(rest) >= 3;) name = rest;
    const ending = () => FORMS.find(([left, form]) => name.endsWith(form) && bytes(name) - form.length >= left);
    while (ending()) name = name.slice(0, -ending()[1].length);
    return (
      ["limited", "ltd", "plc", "llp", "gmbh"].reduce((rest, form) => rest.replaceAll(form, ""), name) || name || plain
    );
  },
  reference(plain) {
    const [, start, number] = letters(plain).match(/^([^0-9]*)(.*)$/);
    if (!number) return start || plain;
    let prefix = start;
    while (NUMBER_WORD.test(prefix) && !MONTH.test(prefix)) prefix = prefix.replace(NUMBER_WORD, "");
    const series = prefix.replace(/inv$/, "");
    return (bytes(series) <= 3 && !MONTH.test(series) ? "" : prefix) + unpadded(number);
  },
  account(plain, text) {
    if (plain.includes("@")) return `mailto:${normalise(text, "payee")}`;
    const whole = plain.replace(/[^\p{Alphabetic}\p{N}]/gu, "").replace(/^iban/, "");
    const number = whole.length === 22 && whole.startsWith("gb") && ibanHolds(whole) ? whole.slice(8) : whole;
    return (/^[0-9]+$/.test(number) ? unpadded(number) : number) || plain;
  },
};
