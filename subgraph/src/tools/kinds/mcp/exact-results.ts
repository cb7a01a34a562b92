import type { CallToolResult } from '@modelcontextprotocol/server';
import { digitsOf, isLongInteger, tagged, tagLongIntegers } from '../../../policy/long-integers.ts';

// A result is masked, stored and sent through GraphQL, all of which would round an integer past 2^53. So it holds each
// as a string of digits, and /mcp turns them back into numbers.

/** Lists which strings of `structuredContent` were numbers, counting from 0 in the order of the text. */
const WERE_NUMBERS = 'handrail/integers';

function mapStrings(value: unknown, change: (text: string, position: number) => string): unknown {
  let position = 0;
  const visit = (_key: string, child: unknown) =>
    typeof child === 'string' ? change(child, position++) : child;
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value, visit));
}

/** Takes the text of a response that holds a tool's result. */
export function quoteLongIntegers(json: string): string {
  const marked = tagLongIntegers(json);
  if (marked === json) return json;
  const message = JSON.parse(marked) as { result: CallToolResult };
  const positions: number[] = [];
  const structuredContent = mapStrings(message.result.structuredContent, (text, position) => {
    const digits = digitsOf(text);
    if (digits !== null) positions.push(position);
    return digits ?? text;
  });
  const _meta = { ...message.result._meta, ...(positions.length > 0 && { [WERE_NUMBERS]: positions }) };
  // One that is elsewhere, as in `_meta`, stays a string.
  return JSON.stringify(
    { ...message, result: { ...message.result, structuredContent, _meta } },
    (key, value: unknown) => {
      const digits = typeof value === 'string' ? digitsOf(value) : null;
      // The protocol requires a link's size to be a number.
      return digits === null ? value : key === 'size' ? Number(digits) : digits;
    },
  );
}

/** The response that carries this must pass through `untagLongIntegers`. */
export function withIntegersTagged(result: CallToolResult): CallToolResult {
  const { [WERE_NUMBERS]: listed, ..._meta } = result._meta ?? {};
  if (!Array.isArray(listed)) return result;
  const positions = new Set(listed);
  const structuredContent = mapStrings(result.structuredContent, (text, position) =>
    positions.has(position) && isLongInteger(text) ? tagged(text) : text,
  );
  return { ...result, structuredContent, _meta };
}
