import { ProtocolErrorCode, type Transport } from '@modelcontextprotocol/client';
import { messageOf } from '../../../platform/outbound/errors.ts';

/**
 * Fails a request as soon as its stream has ended without an answer and cannot be resumed. The MCP library would wait
 * for the request's time limit. Call this before connecting, so that the library keeps these listeners.
 */
export function failUnanswered(transport: Transport): void {
  const unanswered = new Set<unknown>();
  let breakage: string | undefined;
  transport.onmessage = (message) => {
    if (!('method' in message)) unanswered.delete(message.id);
  };
  // The library reports why a stream broke just before it says that the stream has ended.
  transport.onerror = (error) => {
    breakage = messageOf(error.cause ?? error);
    queueMicrotask(() => (breakage = undefined));
  };

  const send = transport.send.bind(transport);
  transport.send = (message, options) => {
    if (!('method' in message && 'id' in message) || options?.onRequestStreamEnd)
      return send(message, options);
    const { id } = message;
    const onRequestStreamEnd = () => {
      if (!unanswered.delete(id)) return;
      const said = ['Its stream ended with no answer.', breakage ?? []].flat().join(' ');
      transport.onmessage?.({
        jsonrpc: '2.0',
        id,
        error: { code: ProtocolErrorCode.InternalError, message: said },
      });
    };
    unanswered.add(id);
    return send(message, { ...options, onRequestStreamEnd });
  };
}
