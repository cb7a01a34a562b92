import { TargetRefusedError } from '../../../platform/outbound/index.ts';
import { publicAddress } from '../../connections/secrets.ts';

const MAX_REDIRECTS = 3;

/**
 * Follows a redirect that asks for the same request elsewhere in the same origin, as from `/mcp` to `/mcp/`. Any other is
 * explained, since credentials go only to the origin that an owner gave.
 */
export async function withinOrigin(
  address: URL,
  send: (address: URL) => Promise<Response>,
): Promise<Response> {
  for (let [current, followed] = [address, 0]; ; followed++) {
    const response = await send(current);
    const { status, headers } = response;
    if (status < 300 || status >= 400) return response;
    await response.body?.cancel();
    const location = headers.get('location');
    const target = location && URL.canParse(location, current.href) ? new URL(location, current) : null;
    const keepsRequest = status === 307 || status === 308;
    if (keepsRequest && target?.origin === address.origin && followed < MAX_REDIRECTS) {
      current = target;
      continue;
    }
    const advice = target?.protocol.startsWith('http')
      ? ` If ${publicAddress(target.href)} is the server, give that as its address.`
      : '';
    const message = `The server answered with a redirect (${status}) that Handrail does not follow.${advice}`;
    // After any other status, the server may already have acted.
    throw keepsRequest ? new TargetRefusedError(message) : new Error(message);
  }
}
