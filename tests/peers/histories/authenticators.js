// Stand-ins for a passkey and a security key, which sign as docs/evidence.md says that those do.

import { generateKeyPairSync, sign } from "node:crypto";

import { messageOf, strings } from "../verifier/sshsig.js";
import { H, join } from "../verifier/values.js";

/** The user is present and verified, and the counter is 1. */
const FLAGS_AND_COUNTER = [0x05, 0, 0, 0, 1];

const raw = (coordinate) => Buffer.from(coordinate, "base64url");

function mpint(bytes) {
  const digits = bytes.subarray(bytes.findIndex((byte) => byte > 0));
  return digits[0] >= 0x80 ? join([0], digits) : digits;
}

function authenticator(kind, parts, signMessage) {
  const blob = strings(kind, ...parts);
  const sshsig = (statement) =>
    join("SSHSIG", [0, 0, 0, 1], strings(blob, "countersign", "", "sha512", signMessage(messageOf(statement))));
  return { key: `${kind} ${blob.toString("base64")}`, sign: (statement) => sshsig(statement).toString("base64") };
}

export function securityKey() {
  const [kind, { privateKey }] = ["sk-ssh-ed25519@openssh.com", generateKeyPairSync("ed25519")];
  return authenticator(kind, [raw(privateKey.export({ format: "jwk" }).x), "ssh:"], (message) =>
    join(strings(kind, sign(null, join(H("ssh:"), FLAGS_AND_COUNTER, H(message)), privateKey)), FLAGS_AND_COUNTER),
  );
}

export function passkey() {
  const [kind, { privateKey: key }] = [
    "sk-ecdsa-sha2-nistp256@openssh.com",
    generateKeyPairSync("ec", { namedCurve: "P-256" }),
  ];
  const [{ x, y }, origin] = [key.export({ format: "jwk" }), "https://localhost"];
  return authenticator(kind, ["nistp256", join([4], raw(x), raw(y)), "localhost"], (message) => {
    const clientData = JSON.stringify({ type: "webauthn.get", challenge: message.toString("base64url"), origin });
    const pair = sign("sha256", join(H("localhost"), FLAGS_AND_COUNTER, H(clientData)), {
      key,
      dsaEncoding: "ieee-p1363",
    });
    const signature = strings(mpint(pair.subarray(0, 32)), mpint(pair.subarray(32)));
    return join(strings(`webauthn-${kind}`, signature), FLAGS_AND_COUNTER, strings(origin, clientData, ""));
  });
}
