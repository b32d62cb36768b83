// Compares what a client declares and sends with the OpenAPI document. The document may have more than a client uses.
//
// A shape is a type's name, `{ enum }`, `{ named }`, `{ values }` for a map, or `{ fields }` of `{ shape, required, nullable }`.

import { readFileSync } from "node:fs";

export const DOCUMENT = JSON.parse(readFileSync(new URL("../../docs/openapi.json", import.meta.url)));
// The schemas that a client receives. It sends the others.
const RECEIVED = ["Request", "Attempt", "State", "Problem"];

/** Follows references, and sets `null` apart from the one other type. */
function resolve(document, schema) {
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    return { ...resolve(document, document.components.schemas[name]), name };
  }
  const [choices, types] = [schema.oneOf?.filter((choice) => choice.type !== "null"), [schema.type].flat()];
  if (choices?.length === 1) return { ...resolve(document, choices[0]), nullable: schema.oneOf.length > 1 };
  return { ...schema, type: types.filter((type) => type !== "null").join(), nullable: types.includes("null") };
}

export function* differencesOfShapes(document, shapes) {
  function* compare(path, shape, schema, isReceived) {
    if (shape.named) {
      if (schema.name !== shape.named) yield `${path} is no ${shape.named}`;
    } else if (shape.enum) {
      for (const value of shape.enum) if (!schema.enum?.includes(value)) yield `${path} has no value ${value}`;
    } else if (shape.values) {
      yield* compare(`${path}.*`, shape.values, resolve(document, schema.additionalProperties ?? {}), isReceived);
    } else if (shape.fields) {
      for (const name of isReceived ? [] : (schema.required ?? [])) {
        if (!shape.fields[name]?.required) yield `${path}.${name} must be sent`;
      }
      for (const [name, field] of Object.entries(shape.fields)) {
        const property = schema.properties?.[name] && resolve(document, schema.properties[name]);
        const [giver, taker] = isReceived ? [property, field] : [field, property];
        if (!property) yield `${path} has no field ${name}`;
        else if (isReceived && field.required && !schema.required.includes(name)) yield `${path}.${name} may be absent`;
        else if (giver.nullable && !taker.nullable) yield `${path}.${name} differs in null`;
        else yield* compare(`${path}.${name}`, field.shape, property, isReceived);
      }
    } else if (shape !== schema.type) yield `${path} is no ${shape}`;
  }

  for (const [name, shape] of Object.entries(shapes)) {
    const schema = document.components.schemas[name];
    if (schema) yield* compare(name, shape, resolve(document, schema), RECEIVED.includes(name));
    else yield `there is no schema ${name}`;
  }
}

export function* differencesOfCall(document, { method, url, key, body }) {
  const [path, query] = url.split("?");
  const route = path.replace(/(?<=^\/v1\/requests\/)[^/]+/, "{id}");
  const operation = document.paths[route]?.[method.toLowerCase()];
  if (!operation) return yield `there is no route ${method} ${route}`;

  const parameters = operation.parameters.filter((parameter) => parameter.in !== "path");
  const sent = [...new URLSearchParams(query).keys(), ...(key ? ["Idempotency-Key"] : [])];
  for (const name of sent) if (!parameters.some((it) => it.name === name)) yield `${route} takes no ${name}`;
  for (const { name, required } of parameters) if (required && !sent.includes(name)) yield `${route} needs ${name}`;

  const schemaOf = (message) => resolve(document, message?.content["application/json"].schema ?? {});
  for (const name of Object.keys(JSON.parse(body || "{}"))) {
    if (!schemaOf(operation.requestBody).properties?.[name]) yield `${route} takes no field ${name}`;
  }
  if (schemaOf(operation.responses[200]).name !== "Request") yield `${route} answers with no request`;
}
