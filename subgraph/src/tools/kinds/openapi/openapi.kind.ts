import type { CallTarget, ConnectionKind, UnsealedConnection } from '../../connections/connection-kind.ts';
import { addressOf, type StoredConnection } from '../../connections/connection-plan.ts';
import { headerProblem } from '../../connections/headers.ts';
import { maskToolResult } from '../../connections/mask-delivery.ts';
import type { Server } from '../../connections/secrets.ts';
import { shownAddress } from '../../connections/shown-address.ts';
import { argumentsProblem, type Definition, type ToolDelivery } from '../../definitions/definition.ts';
import { UndeliveredError, type Call } from '../../../actions/holds/delivery.ts';
import { messageOf } from '../../../platform/outbound/errors.ts';
import { NotConnectedError, TargetRefusedError } from '../../../platform/outbound/index.ts';
import type { Platform } from '../../../platform/platform.ts';
import { readAnswer } from './answer.ts';
import { checkCall } from './check-call.ts';
import { headerKey } from './check/opt-ins.ts';
import type { RestTool } from './check/tool.ts';
import { AccessTokens, CLIENT_SECRET, type OAuthClient } from './client-credentials.ts';
import { OpenApiResolver } from './openapi.resolver.ts';
import type { RestRequest } from './request.ts';
import { restCallProblem, storedTools } from './stored-tools.ts';

export interface OpenApiOptions {
  /** With no closing slash. */
  baseUrl: string;
  oauth?: OAuthClient;
}

type Connection = UnsealedConnection<OpenApiOptions>;

const headersOf = ({ credentials: { [CLIENT_SECRET]: _secret, ...headers } }: Connection) => headers;

async function encoded(body: RestRequest['body']) {
  if (!body || 'text' in body) return body && { type: body.mediaType, content: body.text };
  // The built-in FormData rewrites line breaks, so it would not send the text that was approved.
  const { default: FormData } = await import('form-data');
  const form = new FormData();
  for (const [name, value, contentType] of body.parts) form.append(name, value, { contentType });
  return {
    type: `multipart/form-data; boundary=${form.getBoundary()}`,
    content: new Uint8Array(form.getBuffer()),
  };
}

/** A REST service, whose tools are made from a stored document and whitelist. */
export class OpenApiKind implements ConnectionKind<OpenApiOptions> {
  static readonly resolver = OpenApiResolver;

  readonly #tokens: AccessTokens;

  constructor(private readonly platform: Platform) {
    this.#tokens = new AccessTokens(platform.outbound);
  }

  credentialProblem(name: string, value: string): string | null {
    if (name === CLIENT_SECRET) return null;
    return /^idempotency-key$/i.test(name)
      ? `${name} is a header that Handrail sets itself.`
      : headerProblem(name, value);
  }

  shownSettings(connection: StoredConnection<OpenApiOptions>) {
    return {
      url: shownAddress(addressOf(connection, connection.options.baseUrl)),
      clientCredentials: connection.options.oauth,
    };
  }

  serverOf(connection: Connection): Server {
    return { url: connection.options.baseUrl, headers: headersOf(connection) };
  }

  async callProblem(payload: unknown, { database, connectionId, tool }: CallTarget): Promise<string | null> {
    return argumentsProblem(payload) ?? restCallProblem(database, connectionId, tool, payload);
  }

  async listTools({ id }: UnsealedConnection): Promise<Definition[]> {
    return (await storedTools(this.platform.database, id)).tools;
  }

  async deliver(connection: Connection, call: Call, tool: RestTool): Promise<ToolDelivery> {
    // The call is checked again, since the tool may have been narrowed while the call was held.
    const request = checkCall(tool, call.payload);
    if ('problem' in request) return { status: 'failed', error: request.problem };
    const saved = Object.keys(connection.credentials).map(headerKey);
    const [taken] = request.headers.find(([name]) => saved.includes(headerKey(name))) ?? [];
    if (taken)
      return {
        status: 'failed',
        error: `${tool.name} was not called. ${taken} is a saved credential. Leave it out.`,
      };
    const tokens: string[] = [];
    try {
      const response = await this.#authorised(connection, tokens, (token) =>
        this.#send(connection, call, request, token),
      );
      return await this.#masked(await readAnswer(response), tokens);
    } catch (error) {
      if (error instanceof UndeliveredError) return this.#masked(error.delivery, tokens);
      if (error instanceof TargetRefusedError) return { status: 'failed', error: error.message };
      if (error instanceof NotConnectedError) return { status: 'undelivered', error: error.message };
      return {
        status: 'unknown',
        error: `The service gave no answer: ${messageOf(error)}`,
      };
    }
  }

  /** Sends with an access token if the connection has an OAuth client, and adds each token that it uses to `used`. */
  async #authorised(
    { id, options: { oauth }, credentials }: Connection,
    used: string[],
    send: (token?: string) => Promise<Response>,
  ): Promise<Response> {
    if (!oauth) return send();
    const secret = credentials[CLIENT_SECRET];
    if (!secret) {
      const error = 'The service was not called: an owner must save the secret of its OAuth client.';
      throw new UndeliveredError({ status: 'undelivered', error });
    }
    const grant = { ...oauth, connectionId: id, secret };
    const attempt = async () => {
      const token = await this.#tokens.get(grant);
      used.push(token);
      const response = await send(token);
      if (response.status === 401) this.#tokens.forget(grant, token);
      return response;
    };
    const first = await attempt();
    if (first.status !== 401) return first;
    // A token can be revoked before it ends, and a service that refuses one has not acted.
    await first.body?.cancel();
    return attempt();
  }

  async #send(connection: Connection, call: Call, request: RestRequest, token?: string): Promise<Response> {
    const body = await encoded(request.body);
    const headers = new Headers({ accept: 'application/json, */*;q=0.5', 'user-agent': 'Handrail' });
    for (const [name, value] of [...request.headers, ...Object.entries(headersOf(connection))])
      headers.set(name, value);
    if (token) headers.set('authorization', `Bearer ${token}`);
    headers.set('idempotency-key', call.id);
    if (body) headers.set('content-type', body.type);
    const init = { method: request.method, headers: [...headers], body: body?.content };
    return this.platform.outbound.fetch(connection.options.baseUrl + request.target, init);
  }

  /** Stored credentials are masked for every kind alike. Access tokens are known only here. */
  async #masked(delivery: ToolDelivery, tokens: string[]): Promise<ToolDelivery> {
    if (tokens.length === 0) return delivery;
    const { masking } = this.platform;
    return {
      ...delivery,
      ...('error' in delivery && { error: await masking.text(delivery.error, tokens) }),
      ...(delivery.result && { result: await maskToolResult(masking, delivery.result, tokens) }),
    } as ToolDelivery;
  }
}
