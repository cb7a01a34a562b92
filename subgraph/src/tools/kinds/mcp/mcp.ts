const PROTOCOL_HEADERS =
  /^(?:host|accept|connection|content-.*|expect|keep-alive|last-event-id|mcp-.*|te|trailer|transfer-encoding|upgrade)$/i;

/** Each credential of an upstream is one request header. */
export function headerProblem(name: string, value: string): string | null {
  if (!/^[\w-]+$/.test(name)) return "A credential's name must be a header's, such as Authorization.";
  if (PROTOCOL_HEADERS.test(name)) return `${name} is a header that Handrail sets itself.`;
  return /^[\t -~]*$/.test(value) ? null : `The value of ${name} must be one line of ASCII text.`;
}

export const argumentsProblem = (payload: unknown): string | null =>
  typeof payload === 'object' && payload !== null && !Array.isArray(payload)
    ? null
    : "payload must be an object of the tool's arguments.";
