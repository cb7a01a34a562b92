import { badInput } from '../../platform/errors.ts';
import { readList, readName } from '../../platform/input.ts';

const PROTOCOL_HEADERS =
  /^(?:host|accept|connection|content-.*|expect|keep-alive|last-event-id|mcp-.*|te|trailer|transfer-encoding|upgrade)$/i;

/** For a kind that sends each credential as one request header. */
export function headerProblem(name: string, value: string): string | null {
  if (!/^[\w-]+$/.test(name)) return "A credential's name must be a header's, such as Authorization.";
  if (PROTOCOL_HEADERS.test(name)) return `${name} is a header that Handrail sets itself.`;
  return /^[\t -~]*$/.test(value) ? null : `The value of ${name} must be one line of ASCII text.`;
}

export function readHeaders(given: { name: string; value: string }[] | null | undefined) {
  const headers = readList(given ?? [], 'headers', 20).map(
    ({ name, value }) => [readName(name, 'A header name'), value.replaceAll('\u00A0', ' ')] as const,
  );
  const names = headers.map(([name]) => name.toLowerCase());
  const twice = names.find((name, index) => names.indexOf(name) !== index);
  if (twice) throw badInput(`The header ${twice} is given twice. Header names ignore case.`);
  return Object.fromEntries(headers);
}
