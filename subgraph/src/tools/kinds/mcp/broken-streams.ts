import type { JSONRPCRequest, Transport } from '@modelcontextprotocol/client';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { failureOfRequest } from './incoming.ts';

/** The library would take an error in answer to this for a sign of an earlier revision. */
const VERSION_PROBE = 'server/discover';

/**
 * Fails a request as soon as its stream has ended without an answer and cannot be resumed. The MCP library would wait
 * for the request's time limit. Call this before connecting, so that the library keeps these listeners.
 */
export function failUnanswered(transport: Transport): void {
  const send = transport.send.bind(transport);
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

  function fail({ id }: JSONRPCRequest, mustCancel: boolean): void {
    if (!unanswered.delete(id)) return;
    const reason = ['Its stream ended with no answer.', breakage ?? []].flat().join(' ');
    if (mustCancel)
      send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: id } }).catch(
        () => undefined,
      );
    transport.onmessage?.(failureOfRequest(id, reason));
  }

  transport.send = async (message, options = {}) => {
    const { requestSignal, onRequestStreamEnd } = options;
    if (!('method' in message && 'id' in message) || message.method === VERSION_PROBE || onRequestStreamEnd)
      return send(message, options);
    const forget = () => unanswered.delete(message.id);
    unanswered.add(message.id);
    requestSignal?.addEventListener('abort', forget);
    // Only a request of revision 2026-07-28 has a signal, and only there does the end of its stream cancel it.
    const mustCancel = !requestSignal && message.method !== 'initialize';
    try {
      await send(message, { ...options, onRequestStreamEnd: () => fail(message, mustCancel) });
    } catch (error) {
      forget();
      throw error;
    }
  };
}
