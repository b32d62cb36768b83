// A proxy in front of a ledger, through which a test holds up or loses the answers that it chooses.

import { EventEmitter, once } from "node:events";
import { createServer, request } from "node:http";

/** Serves on a free port of the loopback interface. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/**
 * Once the ledger has answered, and before the caller has that answer, it emits the last word of the path, such as
 * `claim`. The listener gets `{ pass, lose }`. With no listener the answer is passed on. While `isDown`, nothing is.
 */
export async function proxy(ledger) {
  const events = new EventEmitter();
  const server = await listen((call, response) => {
    const lose = () => response.destroy();
    if (events.isDown) return lose();
    const onward = request(ledger.url + call.url, { method: call.method, headers: call.headers }, (answer) => {
      const pass = () => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      if (!events.emit(call.url.split("/").at(-1), { pass, lose })) pass();
    });
    call.pipe(onward.on("error", lose));
    response.on("close", () => onward.destroy());
  });
  return Object.assign(events, server);
}
