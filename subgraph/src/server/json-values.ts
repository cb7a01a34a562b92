const [QUOTE, BACKSLASH, COMMA, SPACE] = [0x22, 0x5c, 0x2c, 0x20];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Counts the values in a JSON text without building them, and stops once there are more than `limit`. */
export function countJsonValues(json: Uint8Array, limit: number): number {
  let count = 1;
  let hasJustOpened = false;
  for (let at = 0; at < json.length && count <= limit; at++) {
    const byte = json[at]!;
    if (byte <= SPACE) continue;
    if (byte === COMMA || (hasJustOpened && byte !== CLOSE_LIST && byte !== CLOSE_OBJECT)) count += 1;
    hasJustOpened = byte === OPEN_LIST || byte === OPEN_OBJECT;
    if (byte !== QUOTE) continue;
    for (at++; at < json.length && json[at] !== QUOTE; at++) if (json[at] === BACKSLASH) at++;
  }
  return count;
}
