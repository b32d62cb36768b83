// Makes a passkey, or signs with one, and sends the form with what the browser gave back.

const toHex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
const fromHex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));
const random = () => crypto.getRandomValues(new Uint8Array(16));
const ES256 = -7;

async function enrol({ host, person }) {
  const { response } = await navigator.credentials.create({
    publicKey: {
      rp: { id: host, name: "Countersign" },
      // With an id of its own, a new passkey does not overwrite the one that the controls still have.
      user: { id: random(), name: person, displayName: person },
      challenge: random(),
      pubKeyCredParams: [{ type: "public-key", alg: ES256 }],
      authenticatorSelection: { residentKey: "required", userVerification: "required" },
    },
  });
  return { passkey: response.getPublicKey() };
}

async function sign({ host, challenge }) {
  const { response } = await navigator.credentials.get({
    publicKey: { rpId: host, challenge: fromHex(challenge), userVerification: "required" },
  });
  return {
    authenticator_data: response.authenticatorData,
    client_data: response.clientDataJSON,
    assertion: response.signature,
  };
}

for (const form of document.querySelectorAll("form[data-passkey]:has(button)")) {
  const [button, problem] = [form.querySelector("button"), form.querySelector("[role=alert]")];
  const label = button.textContent;
  button.disabled = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    [button.disabled, problem.hidden] = [true, true];
    try {
      const fields = await { enrol, sign }[form.dataset.passkey](form.dataset);
      for (const [name, bytes] of Object.entries(fields)) form.elements[name].value = toHex(bytes);
      // A large run takes a while to record.
      button.textContent = "Sending…";
      form.submit();
    } catch (error) {
      const causes = {
        NotAllowedError: "it was cancelled, or this device has none",
        SecurityError: `passkeys work only at ${form.dataset.host}, and this page is at ${location.hostname}`,
      };
      const cause = causes[error.name] ?? error.message.replace(/\.$/, "");
      [problem.textContent, problem.hidden, button.disabled] = [`The passkey was not used: ${cause}.`, false, false];
    }
  });
  // Back may bring the page as it was left.
  addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: label }));
}
