/** `{id}`, or a whole segment written `:id`. */
const PLACEHOLDER = /\{([^{}/]+)\}|(?<=\/):(\w+)(?=\/|$)/g;
const ANY = '\0';

export const fillPath = (path: string, valueOf: (name: string) => string): string =>
  path.replace(PLACEHOLDER, (_all, braced?: string, bare?: string) => valueOf((braced ?? bare)!));

export const placeholdersOf = (path: string): string[] =>
  [...path.matchAll(PLACEHOLDER)].map(([, braced, bare]) => (braced ?? bare)!);

const shapeOf = (path: string) => fillPath(path, () => ANY);

/** Equal for two spellings of one route. */
export const routeKey = ({ method, path }: { method: string; path: string }) => `${method} ${shapeOf(path)}`;

export const isPlainPath = (path: string): boolean =>
  path.startsWith('/') && !/[?#\\\p{Cc}]|\/(?:\.|%2e){1,2}(?:\/|$)/iu.test(path);

/** The place of the first segment that holds one of these parameters, or Infinity. */
export function firstSpanOf(path: string, names: string[]): number {
  const place = fillPath(path, (name) => (names.includes(name) ? ANY : ''))
    .split('/')
    .findIndex((segment) => segment.includes(ANY));
  return place < 0 ? Infinity : place;
}

/** From `spansFrom` on, a value may hold slashes, so the rest of the path counts as one segment. */
function segmentsOf(path: string, spansFrom: number): string[] {
  // Many routers ignore letter case and a closing slash.
  const segments = path.toLowerCase().replace(/\/$/, '').split('/');
  const rest = segments.splice(spansFrom);
  return rest.length > 0 ? [...segments, rest.join('/')] : segments;
}

function fits(segment: string, shape: string): boolean {
  const [first, ...rest] = shape.split(ANY) as [string, ...string[]];
  if (rest.length === 0) return segment === shape;
  let end = segment.startsWith(first) ? first.length : Infinity;
  for (const literal of rest.slice(0, -1)) {
    const at = segment.indexOf(literal, end + 1);
    end = at < 0 ? Infinity : at + literal.length;
  }
  return segment.endsWith(rest.at(-1)!) && segment.length - rest.at(-1)!.length > end;
}

export function matchesPath(path: string, template: string, spansFrom: number): boolean {
  const [segments, shapes] = [segmentsOf(path, spansFrom), segmentsOf(shapeOf(template), spansFrom)];
  return segments.length === shapes.length && shapes.every((shape, index) => fits(segments[index]!, shape));
}

/** For each path, the others that a value could turn it into, as `export` turns `/orders/{id}` into `/orders/export`. */
export function rivalsAmong(paths: string[]): (path: string, spansFrom: number) => string[] {
  const bySpan = new Map<number, { path: string; shapes: string[] }[]>();
  return (path, spansFrom) => {
    const all =
      bySpan.get(spansFrom) ??
      [...new Set(paths)].map((other) => ({ path: other, shapes: segmentsOf(shapeOf(other), spansFrom) }));
    bySpan.set(spansFrom, all);
    const own = segmentsOf(shapeOf(path), spansFrom);
    const mayMeet = (shape: string, index: number) =>
      own[index]!.includes(ANY) || (shape.includes(ANY) ? fits(own[index]!, shape) : shape === own[index]);
    return all
      .filter(({ shapes }) => shapes.length === own.length && shapes.every(mayMeet))
      .filter((other) => !matchesPath(shapeOf(path), other.path, spansFrom))
      .map((other) => other.path);
  };
}
