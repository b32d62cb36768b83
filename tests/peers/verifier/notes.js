// Signed notes: verifier keys, checkpoints and rotations.

import { createPublicKey, verify } from "node:crypto";

import { ensure } from "./findings.js";
import { base64, H, hex, lines } from "./values.js";

const FIELD = 2n ** 255n - 19n;
const ORDER_8 = 0x7a03ac9277fdc74ec6cc392cfa53202a0f67100d760b3cba4fd84d3d706a17c7n;

function hasSmallOrder(point) {
  const y = BigInt(`0x${Buffer.from(point).reverse().toString("hex")}`) % 2n ** 255n;
  return [0n, 1n, FIELD - 1n, ORDER_8, FIELD - ORDER_8].includes(y % FIELD);
}

/** Strict Ed25519. OpenSSL itself refuses an unreduced scalar. */
export function ed25519Holds(point, message, signature) {
  if (signature.length !== 64 || [point, signature.subarray(0, 32)].some(hasSmallOrder)) return false;
  const jwk = { kty: "OKP", crv: "Ed25519", x: point.toString("base64url") };
  return verify(null, Buffer.from(message), createPublicKey({ key: jwk, format: "jwk" }), signature);
}

export function parseKey(key) {
  const [name, id, ...rest] = key.split("+");
  const typed = base64(rest.join("+"));
  ensure(H(name, "\n", typed).subarray(0, 4).equals(hex(id)), "the key has another id");
  return { name, id: hex(id), point: typed.subarray(1) };
}

export function signs(key, signedLines, signature) {
  const [{ id, point }, bytes] = [parseKey(key), base64(signature)];
  return bytes.subarray(0, 4).equals(id) && ed25519Holds(point, `${signedLines.join("\n")}\n`, bytes.subarray(4));
}

export function parseCheckpoint(note) {
  const [all, blank] = [lines(note), lines(note).indexOf("")];
  const body = all.slice(0, blank);
  ensure(blank >= 3 && /^(0|[1-9][0-9]*)$/.test(body[1]), "this is no checkpoint");
  const signatures = all.slice(blank + 1).map((line) => line.split(" "));
  return {
    body,
    origin: body[0],
    size: Number(body[1]),
    root: base64(body[2]),
    signedAs: (name) => signatures.filter((words) => words[0] === "—" && words[1] === name).map((words) => words[2]),
  };
}

/** A checkpoint that is signed by `keyAt(size)`. */
export function openCheckpoint(note, keyAt) {
  const checkpoint = parseCheckpoint(note);
  const { origin, size, body } = checkpoint;
  const isGood = (signature) => signs(keyAt(size), body, signature);
  ensure(
    origin === parseKey(keyAt(size)).name && checkpoint.signedAs(origin).some(isGood),
    "the signature of the checkpoint is bad",
  );
  return checkpoint;
}

export function rotate(key, { verifier_key, signature }) {
  const { name } = parseKey(key);
  const isSigned = signs(key, ["countersign key", name, verifier_key], signature);
  ensure(isSigned && parseKey(verifier_key).name === name, "the rotation is not signed by the key in force");
  return verifier_key;
}
