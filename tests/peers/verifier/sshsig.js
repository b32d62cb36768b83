// OpenSSH's signatures, with those of security keys and passkeys.

import { createHash, createPublicKey, verify } from "node:crypto";

import { ensure } from "./findings.js";
import { ed25519Holds } from "./notes.js";
import { base64, H, hex, join } from "./values.js";

const SK_ED25519 = "sk-ssh-ed25519@openssh.com";
const SK_ECDSA = "sk-ecdsa-sha2-nistp256@openssh.com";
const RSA_HASHES = { "rsa-sha2-256": "sha256", "rsa-sha2-512": "sha512" };
const [PRESENT, VERIFIED] = [0x01, 0x04];

/** Each part behind its length. */
export const strings = (...parts) =>
  join(...parts.flatMap((part) => [hex(Buffer.byteLength(part).toString(16).padStart(8, "0")), part]));

/** What a key signs for a statement. */
export const messageOf = (statement) =>
  join("SSHSIG", strings("countersign", "", "sha512", createHash("sha512").update(statement).digest()));

class Reader {
  constructor(bytes) {
    this.bytes = bytes;
  }

  take(length) {
    ensure(length <= this.bytes.length, "the signature is cut short");
    const taken = this.bytes.subarray(0, length);
    this.bytes = this.bytes.subarray(length);
    return taken;
  }

  string() {
    return this.take(this.take(4).readUInt32BE());
  }

  text() {
    return this.string().toString();
  }

  /** A positive `mpint`, less the zero that keeps it so. */
  number() {
    const bytes = this.string();
    ensure(bytes[0] === 0 ? bytes[1] >= 0x80 : bytes[0] < 0x80, "the signature has a malformed number");
    return bytes.subarray(bytes[0] === 0 ? 1 : 0);
  }

  end() {
    ensure(this.bytes.length === 0, "the signature has bytes left over");
  }
}

const url = (bytes) => bytes.toString("base64url");
const publicKey = (jwk) => createPublicKey({ key: jwk, format: "jwk" });

function ecdsaHolds(point, message, signature) {
  ensure(point.length === 65 && point[0] === 4, "the signature's key is no uncompressed point");
  const reader = new Reader(signature);
  const [r, s] = [reader.number(), reader.number()].map((number) => hex(number.toString("hex").padStart(64, "0")));
  reader.end();
  const key = publicKey({ kty: "EC", crv: "P-256", x: url(point.subarray(1, 33)), y: url(point.subarray(33)) });
  return verify("sha256", message, { key, dsaEncoding: "ieee-p1363" }, join(r, s));
}

/** Reads the key that follows its kind in a blob, and gives the test of a signature by it. */
function readKey(kind, blob) {
  if (["ssh-ed25519", SK_ED25519].includes(kind)) return ed25519Holds.bind(null, blob.string());
  if (["ecdsa-sha2-nistp256", SK_ECDSA].includes(kind) && blob.text() === "nistp256")
    return ecdsaHolds.bind(null, blob.string());
  ensure(kind === "ssh-rsa", "the signature's key is of an unknown kind");
  const key = publicKey({ kty: "RSA", e: url(blob.number()), n: url(blob.number()) });
  const bits = key.asymmetricKeyDetails.modulusLength;
  return (message, signature, algorithm) =>
    bits >= 2048 && bits <= 8192 && verify(RSA_HASHES[algorithm], message, key, signature);
}

function signedBySecurityKey(application, tail, message) {
  const flagsAndCounter = tail.take(5);
  ensure(flagsAndCounter[0] & PRESENT, "the signature was made with nobody present");
  return join(H(application), flagsAndCounter, H(message));
}

function signedByPasskey(application, tail, message) {
  const [flagsAndCounter, webOrigin, clientData, extensions] = [
    tail.take(5),
    tail.text(),
    tail.string(),
    tail.string(),
  ];
  ensure(flagsAndCounter[0] & PRESENT && flagsAndCounter[0] & VERIFIED, "the signature was made for no verified user");
  const { type, challenge, crossOrigin, origin } = JSON.parse(clientData);
  ensure(type === "webauthn.get" && challenge === url(message), "the signature is of something else");
  ensure(
    crossOrigin !== true && origin === webOrigin && new URL(origin).hostname === application,
    "the signature is for another site",
  );
  return join(H(application), flagsAndCounter, extensions, H(clientData));
}

function parse(sshsig) {
  const reader = new Reader(base64(sshsig));
  const [magic, blob, ...scope] = [reader.take(10), reader.string(), reader.text(), reader.text(), reader.text()];
  ensure(
    magic.equals(join("SSHSIG", [0, 0, 0, 1])) && scope.join() === "countersign,,sha512",
    "the signature is for another use",
  );
  const signed = new Reader(reader.string());
  reader.end();
  return { blob, signed };
}

/** The public key that a signature names. */
export function signerOf(sshsig) {
  const { blob } = parse(sshsig);
  return `${new Reader(blob).text()} ${blob.toString("base64")}`;
}

export function checkSshsig(sshsig, statement) {
  const { blob, signed } = parse(sshsig);
  const key = new Reader(blob);
  const [kind, algorithm, signature] = [key.text(), signed.text(), signed.string()];
  const holds = readKey(kind, key);
  const isPasskey = kind === SK_ECDSA && algorithm === `webauthn-${kind}`;
  ensure(
    kind === "ssh-rsa" ? Object.hasOwn(RSA_HASHES, algorithm) : algorithm === kind || isPasskey,
    "the signature has another algorithm",
  );
  let message = messageOf(statement);
  if (kind.startsWith("sk-"))
    message = (isPasskey ? signedByPasskey : signedBySecurityKey)(key.text(), signed, message);
  key.end();
  signed.end();
  ensure(holds(message, signature, algorithm), "the signature does not hold");
}
