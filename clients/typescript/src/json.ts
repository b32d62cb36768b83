// JSON that hides nothing from an approver, and is the same text for equal values.

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Throws on what `JSON.stringify` would drop or misstate, such as a Map, a function or NaN. */
export function canonicalJson(root: unknown): string {
  return JSON.stringify(root, function (this: Record<string, unknown>, name: string, value: unknown) {
    const given = this[name];
    if (given instanceof Date && value !== null) return value;
    if (Object.is(given, value)) {
      if (isPlainObject(value)) return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
      if (Array.isArray(value) || Number.isFinite(value)) return value;
      if (value === null || ["string", "boolean", "undefined"].includes(typeof value)) return value;
    }
    throw new TypeError(`an approver cannot be shown "${name}": pass plain objects, lists, JSON's scalars and dates`);
  });
}
