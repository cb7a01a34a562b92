import { isUtf8 } from 'node:buffer';
import { MIMEType } from 'node:util';
import { postponement } from '../../../actions/holds/delivery.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { invitesRetry, retryAfterMs } from '../../../platform/outbound/retry-after.ts';
import type { ToolDelivery } from '../../definitions/definition.ts';
import { PAGING_HEADER } from './check/tool.ts';

const blocksOf = (...texts: string[]) =>
  texts.filter(Boolean).map((text) => ({ type: 'text', text }) as const);

const failure = (error: string, body = ''): ToolDelivery => ({
  status: 'failed',
  error,
  result: { content: blocksOf(error, body), isError: true },
});

/** UTF-8 comes first, since services often send it under the name of another character set. */
function decode(bytes: Buffer, type: string | null): string {
  if (isUtf8(bytes)) return bytes.toString();
  try {
    return new TextDecoder(new MIMEType(type ?? '').params.get('charset') ?? 'utf-8', { fatal: true }).decode(
      bytes,
    );
  } catch {
    return `Its answer is ${bytes.length} bytes that are not UTF-8 text.`;
  }
}

/** The body stays text, so that a 64-bit id is not rounded. It never throws, as the status has settled the outcome. */
async function bodyText(response: Response): Promise<string> {
  try {
    return decode(Buffer.from(await response.arrayBuffer()), response.headers.get('content-type'));
  } catch (error) {
    return `Its answer could not be read: ${messageOf(error)}`;
  }
}

function pagingOf({ headers }: Response): string {
  const lines = [...headers].flatMap(([name, value]) =>
    PAGING_HEADER.test(name) && value ? `${name}: ${value}` : [],
  );
  return lines.length > 0 ? ['Paging headers:', ...lines].join('\n') : '';
}

export async function readAnswer(response: Response): Promise<ToolDelivery> {
  const { ok, status } = response;
  const text = await bodyText(response);
  if (ok) {
    const content = blocksOf(text || `Done, with status ${status}.`, pagingOf(response));
    return { status: 'done', result: { content } };
  }
  if (invitesRetry(status)) return postponement('The service', response, text);
  if (status >= 400 && status < 500) {
    const advice = status === 401 ? ' An owner must check its credentials.' : '';
    return failure(`The service refused the call with status ${status}.${advice}`, text);
  }
  const answer = status < 400 ? `a redirect (${status}), which Handrail does not follow` : `status ${status}`;
  // A redirect's body often repeats its address, which may be a signed one.
  const body = status < 400 ? '' : text.trim();
  return {
    status: 'unknown',
    error: `The service answered with ${answer}.${body && ` It said: ${body}`}`,
    retryAfterMs: retryAfterMs(response),
  };
}
