// Free text against its leaf: commitments, tombstones, pseudonyms, digests and attachments.

import { checkControlsText } from "./controls.js";
import { ensure, ensureSame } from "./findings.js";
import { LIKENESS, normalise } from "./likeness.js";
import { H, hex, P, uint64, uuid, written } from "./values.js";

const FIELDS = ["payee", "account", "reference"];

const MEDIA = [
  ["application/pdf", ".pdf", /^(\xef\xbb\xbf)?[\t\n\f\r ]*%PDF-/],
  ["image/png", ".png", /^\x89PNG\r\n\cZ\n/],
  ["image/jpeg", ".jpg", /^\xff\xd8\xff/],
  ["image/gif", ".gif", /^GIF8[79]a/],
  ["image/webp", ".webp", /^RIFF.{4}WEBPVP/s],
  ["application/octet-stream", "", /^/],
];

const pseudonym = (salt, text) => (text ? H(hex(salt), text).toString("hex", 0, 16) : undefined);

function checkPayee(payee, { name, aliases, accounts, address, blocked, replaces }, salts) {
  const pseudonymsOf = (field) => (text) => {
    const plain = normalise(text, field);
    const [exact, form] = [pseudonym(salts.shift(), plain), LIKENESS[field](plain, text)];
    return form === plain ? { exact } : { exact, alike: pseudonym(salts.shift(), form) };
  };
  const texts = {
    names: [name, ...aliases].map(pseudonymsOf("payee")),
    accounts: accounts.map(pseudonymsOf("account")),
  };
  const rest = written({
    replaces,
    blocked,
    address: address ? pseudonym(salts.shift(), normalise(address)) : undefined,
  });
  ensureSame(payee, { ...texts, ...rest }, "the proposed payee");
}

function checkTerms(format, terms, content) {
  const salts = [...(content.salts ?? [])];
  for (const field of FIELDS) {
    const plain = normalise(content[field] ?? "", field);
    ensureSame(terms[field], pseudonym(content[`${field}_salt`], plain), `the pseudonym of the ${field}`);
    const form = LIKENESS[field](plain, content[field]);
    const alike = format > 1 && form !== plain ? pseudonym(salts.shift(), form) : undefined;
    ensureSame(terms.alike?.[field], alike, `the likeness of the ${field}`);
  }
  const patterns = content.pattern_keys?.map((key, nth) => pseudonym(content.pattern_salts[nth], key));
  ensureSame(terms.patterns, patterns, "the list of patterns");
  const { controls, payee } = terms.proposal ?? {};
  if (controls) checkControlsText(controls.controls, content.payload.controls);
  if (payee) checkPayee(payee, content.payload, salts);
}

/** The event's content, or nothing if it was erased. */
export function openContent(event, text, erasures) {
  const [kind, id] = event.stream.split(":");
  const isItsOwn = ({ stream }) => (kind === "bank" ? stream.startsWith(`bank:${id}:`) : stream === `request:${id}`);
  const erasure = ["request", "refusal", "comment", "bank"].includes(kind) ? erasures.findLast(isItsOwn) : undefined;
  if (event.content && event.position < erasure?.position) {
    return ensureSame(text, `{"erased":${erasure.position}}`, "the tombstone");
  }
  ensureSame(event.content, text ? H(text).toString("hex") : undefined, "the commitment");
  const content = JSON.parse(text ?? "{}");
  const { command } = event.data;
  const terms = event.data.terms ?? command?.submit?.terms ?? command?.step?.step.amend?.terms;
  if (terms) checkTerms(event.format, terms, content);
  if (event.type === "ledger_created") checkControlsText(event.data.controls, content.payload.controls);
  if (event.type === "voted") ensureSame(event.data.reasoned, normalise(content.reason ?? "") !== "", "reasoned");
  return content;
}

export function checkDigest(origin, leaf, { stream, position, content, data }) {
  const terms = leaf.match(/"data":\{"terms":(.*)\},(?:"owner":"[^"]*",)?"digest":"/)[1];
  const digest = P(origin, uuid(stream.split(":")[1]), uint64(position), `${terms}}`, hex(content ?? "00".repeat(32)));
  ensureSame(data.digest, digest.toString("hex"), "the digest");
}

/** The name of the attachment's file. */
function checkAttachment({ sha256, size, media_type }, files) {
  const name = `attachments/${sha256}${MEDIA.find(([type]) => type === media_type)[1]}`;
  const bytes = Buffer.from(files[name] ?? "");
  const [type] = MEDIA.find(([, , start]) => start.test(bytes.toString("latin1", 0, 1024)));
  ensureSame([H(bytes).toString("hex"), bytes.length, type], [sha256, size, media_type], "the attachment");
  return name;
}

/** The content of each event, by position. */
export function checkContents({ origin, leaves, events, texts, files }, report) {
  const erasures = events.filter(({ type }) => type === "erased");
  const [attached, known] = [new Set(), new Map()];
  const contents = events.map((event, position) =>
    report.check(position, () => {
      const content = openContent(event, texts.get(position), erasures);
      if (event.data.terms) checkDigest(origin, leaves[position], event);
      if (!content || !event.stream.startsWith("request:")) return content;
      for (const attachment of content.attachments ?? []) attached.add(checkAttachment(attachment, files));
      for (const field of FIELDS.filter((field) => event.data.terms?.[field])) {
        const [text, given] = [`${field} ${normalise(content[field], field)}`, event.data.terms[field]];
        ensure((known.get(text) ?? given) === given, `the ${field} had another pseudonym before`);
        known.set(text, given);
      }
      return content;
    }),
  );
  report.check(null, () => {
    ensure(
      [...texts.keys()].every((position) => events[position]),
      "there is content of no event",
    );
    const stray = Object.keys(files).find((name) => name.startsWith("attachments/") && !attached.has(name));
    ensure(!stray, `no event names ${stray}`);
  });
  return contents;
}
