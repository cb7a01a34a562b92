const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** A native search is far faster over a long string, and slower over a short one. */
const SHORT_BYTES = 64;

/** Where the string that opens at `start` closes. */
function endOfString(json: Buffer, start: number): number {
  for (let at = start + 1; at < json.length;) {
    for (const end = at + SHORT_BYTES; at < end; at++) {
      if (json[at] === QUOTE) return at;
      if (json[at] === BACKSLASH) at++;
    }
    const quote = json.indexOf(QUOTE, at);
    if (quote < 0) break;
    // A quote is escaped if an odd number of backslashes comes before it.
    const from = at;
    for (at = quote; at > from && json[at - 1] === BACKSLASH;) at--;
    if ((quote - at) % 2 === 0) return quote;
    at = quote + 1;
  }
  return json.length;
}

/** Counts the values in a JSON text without building them, and stops once there are more than `limit`. */
export function countJsonValues(json: Buffer, limit: number): number {
  let count = 1;
  let hasJustOpened = false;
  for (let at = 0; at < json.length && count <= limit; at++) {
    const byte = json[at]!;
    if (byte <= SPACE) continue;
    if (byte === COMMA || (hasJustOpened && byte !== CLOSE_LIST && byte !== CLOSE_OBJECT)) count += 1;
    hasJustOpened = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (byte === QUOTE) at = endOfString(json, at);
  }
  return count;
}

/** Each value in another server's answer is built several times, and takes memory however short it is. */
export const MAX_ANSWER_VALUES = 250_000;

/** A value takes at least two characters with its comma, so a short text needs no counting. */
export const hasTooManyValues = (json: string): boolean =>
  json.length >= 2 * MAX_ANSWER_VALUES &&
  countJsonValues(Buffer.from(json), MAX_ANSWER_VALUES) > MAX_ANSWER_VALUES;
