import { hash, randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { bearer, HandrailError } from '@handrail/sdk/http';
import { pageUrl, READ_TIMEOUT_MS } from '../client/api.ts';
import { openBrowser } from '../client/browser.ts';
import { notice } from '../client/output.ts';
import type { KeyFile } from '../hook/registration.ts';
import type { Setup } from './setup.ts';

const WAIT_MINUTES = 10;
const POLL_MS = 1000;

async function post<Answer>(url: string, route: string, body: object, key?: string): Promise<Answer> {
  const address = pageUrl(route, url);
  const response = await fetch(address, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(key && { authorization: bearer(key) }) },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(READ_TIMEOUT_MS),
  }).catch(() => {
    const message = `No answer from Handrail at ${address.origin}. Start it, or give its address with --url.`;
    throw new HandrailError('UNREACHABLE', message);
  });
  const answer = (await response.json().catch(() => null)) as { code?: string; message?: string } | null;
  if (response.ok && answer) return answer as Answer;
  if (answer?.code && answer.message) throw new HandrailError(answer.code, answer.message);
  const message = `${address.origin} did not answer as this version of Handrail does (HTTP ${response.status}). Check the address.`;
  throw new HandrailError('UNREACHABLE', message);
}

/**
 * Gets a key once an owner has confirmed. The link carries only the hash of a secret that stays in this process, so
 * the link gives nobody a key, and it is worth nothing once the command has ended.
 */
export async function obtainKey({ agent, name }: Setup, url: string, open: boolean): Promise<string> {
  const secret = randomBytes(32).toString('base64url');
  const challenge = hash('sha256', secret);
  const claim = () => post<{ key: string | null; publicUrl: string }>(url, '/api/connect/claim', { secret });

  const link = pageUrl('/connect', (await claim()).publicUrl);
  link.search = new URLSearchParams({ tool: agent, host: hostname(), challenge }).toString();
  const code = `${challenge.slice(0, 4)}-${challenge.slice(4, 8)}`.toUpperCase();
  notice(`To connect ${name}, an owner confirms on this page:`);
  notice(`  ${link.href}`);
  notice(`Check that the page shows the code ${code}. Waiting up to ${WAIT_MINUTES} minutes…`);
  if (open) await openBrowser(link);

  let failure = '';
  for (const deadline = Date.now() + WAIT_MINUTES * 60_000; Date.now() < deadline;) {
    await delay(POLL_MS);
    try {
      const { key } = await claim();
      if (key) return key;
    } catch (error) {
      // Handrail may be restarting, so the wait goes on.
      const { message } = error as Error;
      if (!failure) notice(`${message} Still waiting…`);
      failure = message;
    }
  }
  throw new Error(
    `No key came within ${WAIT_MINUTES} minutes, so nothing was changed. Run the command again.`,
  );
}

/** Says whether the key is now known to be invalid. */
export const giveUpKey = ({ url, key }: KeyFile): Promise<boolean> =>
  post(url, '/api/connect/end', {}, key).then(
    () => true,
    (error: HandrailError) => error.code === 'UNAUTHENTICATED',
  );
