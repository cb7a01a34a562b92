import { isUtf8 } from 'node:buffer';
import type { CallTarget, ConnectionKind, UnsealedConnection } from '../../connections/connection-kind.ts';
import { addressOf, type StoredConnection } from '../../connections/connection-plan.ts';
import { headerProblem } from '../../connections/headers.ts';
import type { Server } from '../../connections/secrets.ts';
import { shownAddress } from '../../connections/shown-address.ts';
import { argumentsProblem, type Definition, type ToolDelivery } from '../../definitions/definition.ts';
import { postponement, type Call } from '../../../actions/holds/delivery.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { NotConnectedError, TargetRefusedError } from '../../../platform/outbound/index.ts';
import { invitesRetry, retryAfterMs } from '../../../platform/outbound/retry-after.ts';
import type { Platform } from '../../../platform/platform.ts';
import { checkCall } from './check-call.ts';
import type { RestTool } from './check/tool.ts';
import { OpenApiResolver } from './openapi.resolver.ts';
import { restCallProblem, storedTools } from './stored-tools.ts';

export interface OpenApiOptions {
  /** With no closing slash. */
  baseUrl: string;
}

const block = (text: string) => ({ type: 'text', text }) as const;

/** The body stays text, so that a 64-bit id is not rounded. It never throws, as the status has settled the outcome. */
async function bodyText(response: Response): Promise<string> {
  try {
    const bytes = Buffer.from(await response.arrayBuffer());
    return isUtf8(bytes) ? bytes.toString() : `Its answer is ${bytes.length} bytes that are not UTF-8 text.`;
  } catch (error) {
    return `Its answer could not be read: ${messageOf(error)}`;
  }
}

async function readAnswer(response: Response): Promise<ToolDelivery> {
  const { ok, status } = response;
  const text = await bodyText(response);
  if (ok) return { status: 'done', result: { content: [block(text || `Done, with status ${status}.`)] } };
  if (invitesRetry(status)) return postponement('The service', response, text);
  if (status >= 400 && status < 500) {
    const advice = status === 401 ? ' An owner must check its credentials.' : '';
    const error = `The service refused the call with status ${status}.${advice}`;
    return {
      status: 'failed',
      error,
      result: { content: [error, text].filter(Boolean).map(block), isError: true },
    };
  }
  const answer = status < 400 ? `a redirect (${status}), which Handrail does not follow` : `status ${status}`;
  return {
    status: 'unknown',
    error: `The service answered with ${answer}.`,
    retryAfterMs: retryAfterMs(response),
  };
}

/** A REST service, whose tools are made from a stored document and whitelist. */
export class OpenApiKind implements ConnectionKind<OpenApiOptions> {
  static readonly resolver = OpenApiResolver;

  constructor(private readonly platform: Platform) {}

  credentialProblem(name: string, value: string): string | null {
    return /^idempotency-key$/i.test(name)
      ? `${name} is a header that Handrail sets itself.`
      : headerProblem(name, value);
  }

  shownSettings(connection: StoredConnection<OpenApiOptions>) {
    return { url: shownAddress(addressOf(connection, connection.options.baseUrl)) };
  }

  serverOf({ options, credentials }: UnsealedConnection<OpenApiOptions>): Server {
    return { url: options.baseUrl, headers: credentials };
  }

  async callProblem(payload: unknown, { database, connectionId, tool }: CallTarget): Promise<string | null> {
    return argumentsProblem(payload) ?? restCallProblem(database, connectionId, tool, payload);
  }

  async listTools({ id }: UnsealedConnection): Promise<Definition[]> {
    return (await storedTools(this.platform.database, id)).tools;
  }

  async deliver(
    { options, credentials }: UnsealedConnection<OpenApiOptions>,
    call: Call,
    tool: RestTool,
  ): Promise<ToolDelivery> {
    try {
      // The call is checked again, since the tool may have been narrowed while the call was held.
      const request = checkCall(tool, call.payload);
      if ('problem' in request) return { status: 'failed', error: request.problem };
      const { method, target, body } = request;
      const headers = new Headers({ accept: 'application/json, */*;q=0.5', 'user-agent': 'Handrail' });
      for (const [name, value] of Object.entries(credentials)) headers.set(name, value);
      headers.set('idempotency-key', call.id);
      if (body) headers.set('content-type', body.mediaType);
      const init = { method, headers: [...headers], body: body?.text };
      return await readAnswer(await this.platform.outbound.fetch(options.baseUrl + target, init));
    } catch (error) {
      if (error instanceof TargetRefusedError) return { status: 'failed', error: error.message };
      if (error instanceof NotConnectedError) return { status: 'undelivered', error: error.message };
      return {
        status: 'unknown',
        error: `The service gave no answer: ${messageOf(error)}`,
      };
    }
  }
}
