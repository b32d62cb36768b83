// Both clients' types, held to the OpenAPI document. gate.test.js does the same for each call that they make.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { CLIENTS, PYTHON, PYTHON_ENV } from "./clients.js";
import { differencesOfCall, differencesOfShapes, DOCUMENT } from "./openapi.js";

function typescriptShapes() {
  const source = readFileSync(`${CLIENTS}/typescript/src/api.ts`, "utf8");
  const { statements } = ts.createSourceFile("api.ts", source, ts.ScriptTarget.Latest, true);
  const declared = Object.fromEntries(statements.map((statement) => [statement.name.text, statement]));
  const SCALARS = { string: "string", number: "integer", boolean: "boolean", Json: "object" };
  const shape = (type) =>
    SCALARS[type.getText()] ?? (type.typeArguments ? { values: shape(type.typeArguments[1]) } : { named: type.getText() });
  const field = ({ name, type, questionToken }) => {
    const [only, ...others] = type.types ?? [type];
    assert.ok(others.every((other) => other.getText() === "null"));
    return [name.text, { shape: shape(only), required: !questionToken, nullable: others.length > 0 }];
  };
  const bases = (it) => (it.heritageClauses?.[0].types ?? []).map((base) => declared[base.getText()]);
  const members = (it) => [...bases(it).flatMap(members), ...it.members];
  const definition = (it) =>
    it.members
      ? { fields: Object.fromEntries(members(it).map(field)) }
      : { enum: it.type.types.map((value) => value.literal.text) };
  const schemas = Object.entries(declared).filter(([name]) => !["Json", "Terms"].includes(name));
  return Object.fromEntries(schemas.map(([name, it]) => [name, definition(it)]));
}

const SHAPES = JSON.parse(execFileSync(PYTHON, [`${CLIENTS}/tests/shapes.py`], { env: PYTHON_ENV }));
const CALLS = [
  { method: "GET", url: "/v1/requests/1?wait=1" },
  { method: "POST", url: "/v1/requests/1/claim", key: "k", body: '{"lease": "1s"}' },
];

function differencesAfter(change) {
  const document = structuredClone(DOCUMENT);
  change(document.components.schemas, document.paths);
  return [...differencesOfShapes(document, SHAPES), ...CALLS.flatMap((call) => [...differencesOfCall(document, call)])];
}

test("the Python client's types are the document's", () => assert.deepEqual(differencesAfter(() => {}), []));

test("the TypeScript client's types are the same", () => assert.deepEqual(typescriptShapes(), SHAPES));

test("the document may gain fields, values and routes", () => {
  const grow = (schemas, paths) => {
    schemas.Request.properties.colour = schemas.Claim.properties.colour = { type: "string" };
    schemas.Request.required.push("colour");
    schemas.Outcome.enum.push("other");
    paths["/v1/colours"] = {};
  };
  assert.deepEqual(differencesAfter(grow), []);
});

for (const [difference, change] of Object.entries({
  "Request has no field digest": (schemas) => delete schemas.Request.properties.digest,
  "Attempt.number is no integer": (schemas) => (schemas.Attempt.properties.number.type = "string"),
  "Attempt.id may be absent": (schemas) => (schemas.Attempt.required = ["number"]),
  "Problem.code differs in null": (schemas) => (schemas.Problem.properties.code.type = ["string", "null"]),
  "Claim.digest must be sent": (schemas) => (schemas.Claim.required = ["digest"]),
  "Outcome has no value unknown": (schemas) => (schemas.Outcome.enum = ["retryable", "terminal"]),
  "there is no route POST /v1/requests/{id}/claim": (_, paths) => delete paths["/v1/requests/{id}/claim"],
  "/v1/requests/{id} takes no wait": (_, paths) => (paths["/v1/requests/{id}"].get.parameters = []),
})) {
  test(`it is noticed when ${difference}`, () => assert.deepEqual(differencesAfter(change), [difference]));
}
