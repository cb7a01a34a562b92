import { HandrailError, neverConnected } from '@handrail/sdk/http';
import {
  isJSONRPCRequest,
  ProtocolError,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type CallToolResult,
} from '@modelcontextprotocol/client';
import { unknownOutcome } from '../unknown-outcome.ts';

/** Handrail never answers a request with this code. */
const STREAM_ENDED = { code: -32000, message: 'the stream ended with no answer' };

/** Fails a request as soon as its stream has ended. The MCP library would wait for the request's time limit. */
export class GatewayTransport extends StreamableHTTPClientTransport {
  override send(...[message, options]: Parameters<StreamableHTTPClientTransport['send']>): Promise<void> {
    if (!isJSONRPCRequest(message)) return super.send(message, options);
    // The library ignores this if the request has had its answer.
    const fail = () => this.onmessage?.({ jsonrpc: '2.0', id: message.id, error: STREAM_ENDED });
    return super.send(message, { onRequestStreamEnd: fail, ...options });
  }
}

const isHandrailsAnswer = (error: Error) =>
  error instanceof HandrailError || (error instanceof ProtocolError && error.code !== STREAM_ENDED.code);

/** The result of a tool call that may have run. It rethrows Handrail's own answer, and the error of an unsent call. */
export function lostCallResult(error: Error): CallToolResult {
  if (isHandrailsAnswer(error) || neverConnected(error)) throw error;
  const { message } = error.cause instanceof Error ? error.cause : error;
  const why = error instanceof SdkHttpError ? `status ${error.status}` : message;
  return { isError: true, content: [{ type: 'text', text: unknownOutcome(why) }] };
}
