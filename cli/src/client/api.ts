import { HandrailError, HttpTransport, routeUrl } from '@handrail/sdk/http';
import type { TypedDocumentString } from '../generated/graphql.ts';

/** Longer than the server's longest wait for a decision. */
const ASK_TIMEOUT_MS = 120_000;
export const READ_TIMEOUT_MS = 15_000;

export type Send = <Data, Variables>(
  document: TypedDocumentString<Data, Variables>,
  variables: Variables,
  timeoutMs?: number,
) => Promise<Data>;

/** Scripts tell a wrong HANDRAIL_URL or HANDRAIL_KEY from Handrail's own answer by this code. */
function fromSettings<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new HandrailError('BAD_SETTING', (error as Error).message);
  }
}

/** A page of the UI, at HANDRAIL_URL or at the address given. */
export const pageUrl = (path: string, base?: string): URL => fromSettings(() => routeUrl(path, base));

export const hasKey = (): boolean => Boolean(process.env.HANDRAIL_KEY?.trim());

export const send: Send = async (document, variables, timeoutMs) => {
  const usual = /^\s*mutation/.test(document.toString()) ? ASK_TIMEOUT_MS : READ_TIMEOUT_MS;
  return fromSettings(() => new HttpTransport()).request(document, variables, timeoutMs ?? usual);
};
