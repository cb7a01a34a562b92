import type { ChildProcess } from 'node:child_process';
import {
  ProtocolErrorCode,
  ReadBuffer,
  STDIO_DEFAULT_MAX_BUFFER_SIZE,
  type JSONRPCMessage,
  type RequestId,
} from '@modelcontextprotocol/client';
import type { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { hasTooManyValues, MAX_ANSWER_VALUES } from '../../../platform/json-values.ts';
import { HUGE_JSON_BYTES, hugeScansEnd } from '../../../platform/threads/payload-threads.ts';
import { quoteLongIntegers } from './exact-results.ts';
import { withStandIns } from './tool-faults.ts';

const MAY_NEED_MENDING = /"tools"\s*:\s*\[|[:,[]\s*-?\d{16}/;
/** An answer has three members, so its id is either before or after the large one. */
const ID_AT_START = /^\s*\{\s*(?:"jsonrpc"\s*:\s*"2\.0"\s*,\s*)?"id"\s*:\s*(\d+)/;
const ID_AT_END = /"id"\s*:\s*(\d+)\s*(?:,\s*"jsonrpc"\s*:\s*"2\.0"\s*)?\}\s*$/;
const NEWLINE = 0x0a;

export class LargeMessageError extends Error {
  constructor(limit: string) {
    super(`A message is past the limit of ${limit}.`);
  }
}

/** Stands in for an answer that cannot be had. An internal error leaves it unknown whether the server acted. */
export const failureOfRequest = (id: RequestId, message: string): JSONRPCMessage => ({
  jsonrpc: '2.0',
  id,
  error: { code: ProtocolErrorCode.InternalError, message },
});

/** Fails only the request that the message answers, without parsing it. It throws if the message answers none. */
function inPlaceOfTooLarge(json: string): string {
  const error = new LargeMessageError(`${MAX_ANSWER_VALUES.toLocaleString('en')} JSON values`);
  const id = (ID_AT_START.exec(json) ?? ID_AT_END.exec(json.slice(-200)))?.[1];
  if (id === undefined) throw error;
  return JSON.stringify(failureOfRequest(Number(id), error.message));
}

/** Mends the text of a server's message before the MCP library reads it, so that no digit and no sound tool is lost. */
export function mendMessage(json: string): string {
  if (hasTooManyValues(json)) return inPlaceOfTooLarge(json);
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
