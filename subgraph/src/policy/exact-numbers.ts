const NUMBER = /^-?(0|[1-9]\d*)(?:\.(\d+))?(?:[eE][+-]?\d+)?$/;
/** A number of 15 digits or fewer, with an exponent below 100, is never changed by parsing. */
const MAY_BE_ROUNDED = /\d[\d.]{15}|\d[eE][+-]?\d{3}/;

/** JSON and GraphQL read this as infinity, which `jsonProblem` refuses with its path. */
export const ROUNDED = '1e999';

function significantDigits(literal: string): string | null {
  const parts = NUMBER.exec(literal);
  if (!parts) return null;
  const digits = parts[1]! + (parts[2] ?? '');
  let end = digits.length;
  while (digits[end - 1] === '0') end -= 1;
  return digits.slice(0, end).replace(/^0+/, '');
}

/** Whether a number, read and written again, would have another value. `1.50` and `1.5` have the same one. */
export function wouldRound(literal: string): boolean {
  if (!MAY_BE_ROUNDED.test(literal)) return false;
  const digits = significantDigits(literal);
  return digits !== null && digits !== significantDigits(String(Number(literal)));
}

function endOfString(json: string, start: number): number {
  for (let at = json.indexOf('"', start); at >= 0; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === '\\') backslashes += 1;
    if (backslashes % 2 === 0) return at + 1;
  }
  return json.length;
}

/** Rewrites the numbers in a JSON text. Node 20's `JSON.parse` does not show a reviver their digits. */
export function replaceNumbers(json: string, replace: (literal: string) => string): string {
  if (!MAY_BE_ROUNDED.test(json)) return json;
  const tokens = /"|-?\d[\d.eE+-]*/g;
  let [result, copied] = ['', 0];
  for (let token = tokens.exec(json); token; token = tokens.exec(json)) {
    if (token[0] === '"') {
      tokens.lastIndex = endOfString(json, tokens.lastIndex);
      continue;
    }
    const replacement = replace(token[0]);
    if (replacement === token[0]) continue;
    result += json.slice(copied, token.index) + replacement;
    copied = tokens.lastIndex;
  }
  return result + json.slice(copied);
}

export const isPastSafeIntegers = (literal: string): boolean =>
  Math.abs(Number(literal)) > Number.MAX_SAFE_INTEGER;

/** Replaces each number that parsing would round with one that `jsonProblem` refuses. A number past 2^53 is refused already. */
export const markRounded = (json: string): string =>
  replaceNumbers(json, (literal) =>
    wouldRound(literal) && !isPastSafeIntegers(literal) ? ROUNDED : literal,
  );

/** Turns each number that `jsonProblem` would refuse into a string, for a result that must be recorded anyway. */
export const quoteRounded = (json: string): string =>
  replaceNumbers(json, (literal) =>
    wouldRound(literal) || isPastSafeIntegers(literal) ? `"${literal}"` : literal,
  );
