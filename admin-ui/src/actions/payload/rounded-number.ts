const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const significantDigits = (number: string) => number.replace(/e.*|\D/gi, '').replace(/^0+|(?<!0)0+$/g, '');

const wouldRound = (token: string) =>
  !token.startsWith('"') && significantDigits(token) !== significantDigits(String(Number(token)));

function pathToInfinity(value: unknown, path: string): string | null {
  if (typeof value === 'number') return Number.isFinite(value) ? null : path;
  if (typeof value !== 'object' || value === null) return null;
  for (const [key, child] of Object.entries(value)) {
    const found = pathToInfinity(child, Array.isArray(value) ? `${path}[${key}]` : `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

/** The path to the first number that parsing this valid JSON would round. The server would never see its digits. */
export function roundedNumberPath(json: string): string | null {
  const marked = json.replace(STRING_OR_NUMBER, (token) => (wouldRound(token) ? '1e999' : token));
  return pathToInfinity(JSON.parse(marked), 'payload');
}
