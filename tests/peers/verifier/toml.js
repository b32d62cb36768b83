// As much of TOML as controls can use: tables, arrays, strings, whole numbers and booleans. It trusts the text to be valid.

import { ensure } from "./findings.js";

const TOKEN = /\s+|#[^\n]*|("""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|[\w+-]+|.)/gs;
const ESCAPES = { b: "\b", t: "\t", n: "\n", f: "\f", r: "\r", e: "\x1b", '"': '"', "\\": "\\" };

function unquoted(token) {
  if (!/^["']/.test(token)) return token;
  const text = /^("""|''')/.test(token) ? token.slice(3, -3).replace(/^\r?\n/, "") : token.slice(1, -1);
  const unescaped = (_, escape) =>
    ESCAPES[escape] ?? (/^\s/.test(escape) ? "" : String.fromCodePoint(parseInt(escape.slice(1), 16)));
  return token.startsWith("'") ? text : text.replace(/\\(x..|u.{4}|U.{8}|\s+|.)/g, unescaped);
}

/** The table at a path, which is made if it is new. In an array of tables, that is the last. */
function tableAt(table, path) {
  return path.reduce((outer, key) => [(outer[key] ??= Object.create(null))].flat().at(-1), table);
}

export function parseToml(text) {
  const tokens = [...text.matchAll(TOKEN)]
    .map(([, token]) => token)
    .filter(Boolean)
    .reverse();
  const skip = (token) => tokens.at(-1) === token && tokens.pop();
  const path = () => [unquoted(tokens.pop()), ...(skip(".") ? path() : [])];

  function pair(table) {
    const keys = path();
    ensure(skip("="), "the controls are not TOML");
    tableAt(table, keys.slice(0, -1))[keys.at(-1)] = value();
  }

  function value() {
    const token = tokens.pop();
    const [array, table] = [[], Object.create(null)];
    if (token === "[") for (; !skip("]"); skip(",")) array.push(value());
    if (token === "{") for (; !skip("}"); skip(",")) pair(table);
    if (/^["']/.test(token)) return unquoted(token);
    return { "[": array, "{": table, true: true, false: false }[token] ?? Number(token.replaceAll("_", ""));
  }

  const document = Object.create(null);
  for (let table = document; tokens.length > 0;) {
    if (!skip("[")) {
      pair(table);
      continue;
    }
    const [isArray, keys] = [skip("["), path()];
    if (isArray) (tableAt(document, keys.slice(0, -1))[keys.at(-1)] ??= []).push(Object.create(null));
    ensure(skip("]") && (!isArray || skip("]")), "the controls are not TOML");
    table = tableAt(document, keys);
  }
  return document;
}
