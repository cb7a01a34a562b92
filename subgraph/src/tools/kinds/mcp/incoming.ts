import type { ChildProcess } from 'node:child_process';
import { ReadBuffer, STDIO_DEFAULT_MAX_BUFFER_SIZE } from '@modelcontextprotocol/client';
import type { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { hasTooManyValues, MAX_ANSWER_VALUES } from '../../../platform/json-values.ts';
import { HUGE_JSON_BYTES, hugeScansEnd } from '../../../platform/threads/payload-threads.ts';
import { quoteLongIntegers } from './exact-results.ts';
import { withStandIns } from './tool-faults.ts';

const MAY_NEED_MENDING = /"tools"\s*:\s*\[|[:,[]\s*-?\d{16}/;
const NEWLINE = 0x0a;

export class LargeMessageError extends Error {
  constructor(limit: string) {
    super(`A message is past the limit of ${limit}.`);
  }
}

/**
 * Mends the text of a server's message before the MCP library reads it, so that no digit and no sound tool is lost.
 * It throws if the message is too large to build.
 */
export function mendMessage(json: string): string {
  if (hasTooManyValues(json))
    throw new LargeMessageError(`${MAX_ANSWER_VALUES.toLocaleString('en')} JSON values`);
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

  constructor(private readonly onLargeMessage: () => void) {
    super();
  }

  override append(chunk: Buffer): void {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    if (end > 0) {
      const lines = Buffer.concat([...this.#unfinished, chunk.subarray(0, end)]).toString();
      [this.#unfinished, this.#bytes] = [[], 0];
      super.append(Buffer.from(lines.split('\n').map(mendMessage).join('\n')));
    }
    this.#unfinished.push(chunk.subarray(end));
    const wasLarge = this.#bytes > HUGE_JSON_BYTES;
    this.#bytes += chunk.length - end;
    if (!wasLarge && this.#bytes > HUGE_JSON_BYTES) this.onLargeMessage();
    if (this.#bytes <= STDIO_DEFAULT_MAX_BUFFER_SIZE) return;
    this.#unfinished = [];
    throw new LargeMessageError(`${STDIO_DEFAULT_MAX_BUFFER_SIZE} bytes`);
  }
}

/** The library has no option for this, and for a subclass it would no longer probe the revision in a spare process. */
export function mendOutputOf(transport: StdioClientTransport): void {
  // The rest of a large message waits in the pipe until those before it have been scanned for credentials.
  const pace = () => {
    const output = (transport as unknown as { _process?: ChildProcess })._process?.stdout?.pause();
    void hugeScansEnd().then(() => output?.resume());
  };
  Object.assign(transport, { _readBuffer: new MendingBuffer(pace) });
}
