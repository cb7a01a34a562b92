import { Webhook } from 'standardwebhooks';
import { hasTooManyValues } from '../../../platform/json-values.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { NotConnectedError, TargetRefusedError, type Outbound } from '../../../platform/outbound/index.ts';
import { markRounded } from '../../../policy/exact-numbers.ts';
import { invitesRetry, retryAfterMs } from '../../../platform/outbound/retry-after.ts';
import { jsonProblem } from '../../../policy/payload.ts';
import { postponement, type Call, type Delivery } from '../../../actions/holds/delivery.ts';

const EVENT_TYPE = 'action.execute';
const SECRET_PREFIX = 'whsec_';
const SHORTEST_SECRET = 16;

export function signingSecretProblem(secret: string): string | null {
  return secret.trim().replace(SECRET_PREFIX, '').length < SHORTEST_SECRET
    ? `The signing secret must have at least ${SHORTEST_SECRET} characters, not counting "${SECRET_PREFIX}".`
    : null;
}

/** Base64 without the prefix could be meant either way, and the standard lets a request carry both signatures. */
function signers(secret: string): Webhook[] {
  const raw = new Webhook(Buffer.from(secret), { format: 'raw' });
  try {
    const decoded = new Webhook(secret);
    return secret.startsWith(SECRET_PREFIX) ? [decoded] : [decoded, raw];
  } catch {
    return [raw];
  }
}

function signedRequest(secret: string, { id, agentId, tool, payload }: Call): RequestInit {
  const body = JSON.stringify({ type: EVENT_TYPE, data: { id, agentId, tool, payload } });
  const now = new Date();
  const signatures = signers(secret.trim()).map((signer) => signer.sign(id, now, body));
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Handrail',
    'idempotency-key': id,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': signatures.join(' '),
  };
  return { method: 'POST', headers, body };
}

/** JSON where it survives parsing intact and is not too large to build, and otherwise the text. */
function parseResult(text: string): unknown {
  if (hasTooManyValues(text)) return text;
  try {
    const value: unknown = JSON.parse(markRounded(text));
    return jsonProblem(value, 'result') ? text : value;
  } catch {
    return text || null;
  }
}

async function readAnswer(response: Response): Promise<Delivery> {
  const { ok, status } = response;
  if (invitesRetry(status))
    return postponement('The webhook', response, await response.text().catch(() => ''));
  // The status has settled the outcome, whatever becomes of the body.
  const result = await response
    .text()
    .then(parseResult, (error: unknown) => ({ unreadableResponse: messageOf(error) }));
  if (ok) return { status: 'done', result };
  if (status >= 400 && status < 500) {
    return { status: 'failed', error: `The webhook refused the action with status ${status}.`, result };
  }
  const answer = status < 400 ? `a redirect (${status}), which Handrail does not follow` : `status ${status}`;
  return {
    status: 'unknown',
    error: `The webhook answered with ${answer}.`,
    retryAfterMs: retryAfterMs(response),
  };
}

/** Posts one call, signed as Standard Webhooks. It never throws. */
export async function deliverWebhook(
  outbound: Outbound,
  target: { url: string; signingSecret: string },
  call: Call,
): Promise<Delivery> {
  const problem = signingSecretProblem(target.signingSecret);
  if (problem) return { status: 'failed', error: problem };
  try {
    return await readAnswer(await outbound.fetch(target.url, signedRequest(target.signingSecret, call)));
  } catch (error) {
    if (error instanceof TargetRefusedError) return { status: 'failed', error: error.message };
    if (error instanceof NotConnectedError) return { status: 'undelivered', error: error.message };
    return {
      status: 'unknown',
      error: `The webhook gave no answer: ${messageOf(error)}`,
    };
  }
}
