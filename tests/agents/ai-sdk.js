// Gives the Vercel AI SDK, on a fake model, the tool that a README defines: ai-sdk.js CODE. It prints what frameworks.py prints.

import { generateText, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { gate } from "countersign-client";
import { z } from "zod";

const CALL = { type: "tool-call", toolCallId: "call-1", toolName: "refund", input: '{"order": "1042", "amount": "49.90"}' };
const usage = { inputTokens: {}, outputTokens: {} };
const saying = (part, unified) => new MockLanguageModelV3({ doGenerate: { content: [part], finishReason: { unified }, usage } });

async function converse(chatId, gate) {
  const [payments, told] = [[], []];
  const names = { tool, z, gate, chatId, pay: (input) => (payments.push(input), "Paid.") };
  const refund = new Function(...Object.keys(names), `${process.argv[2]}; return refund;`)(...Object.values(names));
  const options = { tools: { refund: { ...refund, needsApproval: true } }, experimental_telemetry: { isEnabled: false } };

  const paused = await generateText({ ...options, model: saying(CALL, "tool-calls"), prompt: "Go." });
  const { approvalId } = paused.content.find((part) => part.type === "tool-approval-request");
  const approval = { role: "tool", content: [{ type: "tool-approval-response", approvalId, approved: true }] };
  const saved = JSON.stringify([{ role: "user", content: "Go." }, ...paused.response.messages, approval]);
  while (told.length < 2) {
    const model = saying({ type: "text", text: "Finished." }, "stop");
    await generateText({ ...options, model, messages: JSON.parse(saved) });
    told.push(model.doGenerateCalls[0].prompt.at(-1).content.at(-1).output.value);
  }
  return { payments, told };
}

const ungated = await converse("ungated", (_, run) => run);
console.log(JSON.stringify({ ungated, approved: await converse("approved", gate), rejected: await converse("rejected", gate) }));
