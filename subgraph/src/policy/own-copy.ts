/**
 * Copies a text, or a JSON value, that will outlive its request. In V8 a part of a string keeps the whole alive, so a
 * trimmed name or a match in a payload could otherwise hold on to megabytes.
 */
export const ownCopy = <Value extends string | object>(value: Value): Value =>
  JSON.parse(JSON.stringify(value)) as Value;
