// How a log writes hashes, times and decimals.

import { createHash } from "node:crypto";

export const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
export const hex = (text) => Buffer.from(text, "hex");
export const base64 = (text) => Buffer.from(text, "base64");
export const uuid = (id) => hex(id.replaceAll("-", ""));
export const uint64 = (number) => hex(number.toString(16).padStart(16, "0"));
export const lines = (text) => text.split("\n").slice(0, -1);

/** Numbers by their value, and text by its UTF-8 bytes. */
const inOrder = (a, b) => (typeof a === "number" ? a - b : Buffer.compare(Buffer.from(a), Buffer.from(b)));
export const sortedSet = (items) => [...new Set(items)].sort(inOrder);

export const H = (...parts) =>
  createHash("sha256")
    .update(join(...parts))
    .digest();
export const P = (...parts) => H(...parts.flatMap((part) => [uint64(Buffer.byteLength(part)), part]));

/** Times and spans are in microseconds. */
export const SECOND = 1_000_000n;
const SECONDS_IN = { s: 1n, m: 60n, h: 3600n, d: 86400n };
export const span = (text) => BigInt(text.slice(0, -1)) * SECONDS_IN[text.at(-1)] * SECOND;
export const time = (at) => BigInt(Date.parse(`${at.slice(0, 19)}Z`)) * 1000n + BigInt(at.slice(20, 26));
export const startOf = (day) => time(`${day}T00:00:00.000000Z`);

/** Decimals have enough places that an amount times a rate is exact. */
const PLACES = 60;
export const ONE = 10n ** BigInt(PLACES);

export function decimal(text) {
  const [whole, fraction = ""] = text.split(".");
  return BigInt(whole + fraction.padEnd(PLACES, "0"));
}

export const decimalText = (value) =>
  `${value / ONE}.${String(value % ONE).padStart(PLACES, "0")}`.replace(/\.?0*$/, "");
export const valueOf = (amount) => decimal(amount.split(" ")[0]);
export const currencyOf = (amount) => amount?.split(" ")[1];

/** Leaves out the fields that are false or empty, as a leaf does. Null stays. */
export function written(object) {
  const isEmpty = (value) => value === undefined || value === false || value?.length === 0;
  return Object.fromEntries(Object.entries(object).filter(([, value]) => !isEmpty(value)));
}
