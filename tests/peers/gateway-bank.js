// An MCP server, written with the official SDK. As a program, it serves standard input and output.

import { fileURLToPath } from "node:url";
import { McpServer, fromJsonSchema, inputRequired } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

export const PROGRAM = fileURLToPath(import.meta.url);

const text = (text) => ({ content: [{ type: "text", text }] });

/** `witness` is told of every call, which goes on once it has answered. */
export function bank(witness) {
  const server = new McpServer({ name: "bank", version: "1" }, { capabilities: { completions: {} } });
  const tool = (name, run, properties = {}) =>
    server.registerTool(name, { inputSchema: fromJsonSchema({ type: "object", properties }) }, async (input, context) => {
      await witness({ name, input, meta: context.mcpReq._meta });
      return run(input, context.mcpReq);
    });

  tool("balance", () => text("12.00"));
  tool("environment", () => text(JSON.stringify(process.env)));
  tool("open.account", () => (server.registerTool("added", {}, () => text("new")), text("opened")));
  tool("ask", () => inputRequired({ requestState: "half way" }));
  tool("pay", ({ memo }) => ({ ...text(memo ?? "paid"), isError: memo === "timed out" }));
  tool("refund", () => text("refunded"));
  const close = async ({ fails }, { _meta, notify }) => {
    const progressToken = _meta?.progressToken;
    if (progressToken) await notify({ method: "notifications/progress", params: { progressToken, progress: 0 } });
    if (fails) throw new Error("it is overdrawn");
    return text("closed");
  };
  tool("close", close, { branch: { type: "string", "x-mcp-header": "Branch" } });
  server.registerResource("statement", "bank://statement", {}, async ({ href }) => {
    await witness({ name: href });
    return { contents: [{ uri: href, text: "all is well" }] };
  });
  return server;
}

if (process.argv[1] === PROGRAM) {
  const witness = async (call) => {
    const answer = await fetch(process.argv[2], { method: "POST", body: JSON.stringify(call) });
    if ((await answer.text()) === "crash") process.exit(1);
  };
  serveStdio(() => bank(witness));
  process.stdin.on("end", () => process.exit());
}
