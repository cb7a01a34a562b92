import { unescape } from 'node:querystring';

// The MCP library's matcher refuses nested paths and optional queries, and backtracks for seconds on `{a}{b}{c}{d}`.

const EXPRESSION = /\{([^{}]*)\}/;
const CLIMBS = /(?:^|[/\\:=])\s*\.\.\s*(?:$|[/\\?#;&])/;

/** What an RFC 6570 expression expands to: its first character, if it has one, and those that it cannot hold. */
function shapeOf(expression: string): { opens: string; stops: string } {
  const operator = /^[+#./;?&]/.exec(expression)?.[0] ?? '';
  const opens = operator === '+' ? '' : operator;
  if (operator === '+' || operator === '#') return { opens, stops: '' };
  if (operator === '?' || operator === '&') return { opens, stops: '#' };
  const nests = expression.endsWith('*') || (operator === '/' && expression.includes(','));
  // A URL parser takes a backslash for a slash.
  return { opens, stops: nests ? '?#' : '/\\?#' };
}

/** Whether a template stands for this URI. None stands for a URI that climbs out of it with `..`. */
export function fitsTemplate(template: string, uri: string): boolean {
  // Some servers decode twice, or fold a full-width dot into the plain one.
  if (CLIMBS.test(unescape(unescape(uri)).normalize('NFKC'))) return false;
  let reached = new Set([0]);
  for (const [index, part] of template.split(EXPRESSION).entries()) {
    const from = reached;
    if (index % 2 === 0) {
      reached = new Set([...from].filter((at) => uri.startsWith(part, at)).map((at) => at + part.length));
      if (reached.size === 0) return false;
      continue;
    }
    const { opens, stops } = shapeOf(part);
    // An expression with no value expands to nothing.
    reached = new Set(from);
    let inside = false;
    for (let at = 0; at < uri.length; at++) {
      const fits = !stops.includes(uri[at]!);
      inside = (inside && fits) || (from.has(at) && (opens ? uri[at] === opens : fits));
      if (inside) reached.add(at + 1);
    }
  }
  return reached.has(uri.length);
}
