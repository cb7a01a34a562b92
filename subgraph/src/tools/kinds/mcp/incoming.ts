import { ReadBuffer, STDIO_DEFAULT_MAX_BUFFER_SIZE } from '@modelcontextprotocol/client';
import type { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { quoteLongIntegers } from './exact-results.ts';
import { withStandIns } from './tool-faults.ts';

const MAY_NEED_MENDING = /"tools"\s*:\s*\[|[:,[]\s*-?\d{16}/;
const NEWLINE = 0x0a;

/** Mends the text of a server's message before the MCP library reads it, so that no digit and no sound tool is lost. */
export function mendMessage(json: string): string {
  if (!MAY_NEED_MENDING.test(json)) return json;
  try {
    const message = JSON.parse(json) as { result?: Record<string, unknown> };
    const { result = {} } = message;
    if ('content' in result || 'structuredContent' in result) return quoteLongIntegers(json);
    const tools = Array.isArray(result.tools) && withStandIns(result.tools, 'resultType' in result);
    return tools ? JSON.stringify({ ...message, result: { ...result, tools } }) : json;
  } catch {
    // The library reports what is wrong with it.
    return json;
  }
}

class MendingBuffer extends ReadBuffer {
  #unfinished: Buffer[] = [];
  #bytes = 0;

  override append(chunk: Buffer): void {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      const lines = Buffer.concat([...this.#unfinished, chunk.subarray(0, end)]).toString();
      [this.#unfinished, this.#bytes] = [[], 0];
      super.append(Buffer.from(lines.split('\n').map(mendMessage).join('\n')));
    }
    this.#unfinished.push(chunk.subarray(end));
    this.#bytes += chunk.length - end;
    if (this.#bytes <= STDIO_DEFAULT_MAX_BUFFER_SIZE) return;
    this.#unfinished = [];
    throw new Error(`A message is past the limit of ${STDIO_DEFAULT_MAX_BUFFER_SIZE} bytes.`);
  }
}

/** The library has no option for this, and for a subclass it would no longer probe the revision in a spare process. */
export function mendOutputOf(transport: StdioClientTransport): void {
  Object.assign(transport, { _readBuffer: new MendingBuffer() });
}
