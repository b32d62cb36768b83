// Stands between a client and the server, so that a test can hold back or lose one call.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export async function relayTo(t, url) {
  const [calls, traps] = [[], []];
  const server = createServer(async (request, response) => {
    const [{ method }, body] = [request, await text(request)];
    const { authorization, "idempotency-key": key } = request.headers;
    calls.push({ method, url: request.url, key, body });
    const hungUp = new AbortController();
    response.on("close", () => hungUp.abort());
    const forward = async () => {
      const headers = { authorization, ...(key && { "idempotency-key": key }) };
      const answer = await fetch(url + request.url, { method, headers, body: body || null, signal: hungUp.signal });
      return { status: answer.status, body: await answer.text() };
    };
    const index = traps.findIndex(({ pattern }) => pattern.test(request.url));
    const answer = await (index < 0 ? forward().catch(() => null) : traps.splice(index, 1)[0].spring(forward));
    if (answer) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    calls,
    /** Resolves when the next such call arrives. It waits there until the test says what becomes of it. */
    hold: (pattern) =>
      new Promise((arrived) => {
        const spring = (forward) => new Promise((answer) => arrived({
          forward,
          answer,
          pass: () => forward().then(answer, () => answer(null)),
          cut: () => answer(null),
        }));
        traps.push({ pattern, spring });
      }),
  };
}
