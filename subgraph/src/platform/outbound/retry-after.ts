const LONGEST_WAIT_MS = 60 * 60 * 1000;

/** A server that answers with one of these statuses has not acted on the request, and invites another. */
export const invitesRetry = (status: number): boolean => status === 408 || status === 429;

/** How long a response's `Retry-After` asks to wait, up to an hour. It is 0 if the header is absent or unreadable. */
export function retryAfterMs({ headers }: Response): number {
  const value = headers.get('retry-after') ?? '';
  // HTTP's dates are all in GMT, but the asctime form ends with its year and does not say so.
  const date = / \d{4}$/.test(value) ? `${value} GMT` : value;
  const wait = /^\d+(?:\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(date) - Date.now();
  return wait > 0 ? Math.min(Math.ceil(wait), LONGEST_WAIT_MS) : 0;
}
