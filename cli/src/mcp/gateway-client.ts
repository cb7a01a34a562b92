import { bearer, HandrailError, isPassing, routeUrl } from '@handrail/sdk/http';
import { Client } from '@modelcontextprotocol/client';
import { withIntegersTagged } from './exact-output.ts';
import { GatewayTransport } from './lost-answers.ts';

/** Handrail's own words say what to do, so they take the place of a bare status. */
async function fetchExplained(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((error: Error) => {
    if (init?.signal?.aborted) throw error;
    throw new Error(
      `Handrail did not answer at ${new URL(url).origin}. Check that it runs, and HANDRAIL_URL.`,
      { cause: error },
    );
  });
  if (response.ok) return withIntegersTagged(response);
  const body = (await response
    .clone()
    .json()
    .catch(() => null)) as { message?: string; code?: unknown } | null;
  if (!body?.message) return response;
  // A proxy's error may have a message too, and a fault may have come after the work was done.
  const refusal = typeof body.code === 'string' && new HandrailError(body.code, body.message);
  throw refusal && (response.status < 500 || isPassing(refusal)) ? refusal : new Error(body.message);
}

export async function connectGateway(
  env: NodeJS.ProcessEnv,
  { wait, run }: { wait?: string; run?: string },
): Promise<Client> {
  const headers = {
    authorization: bearer(env.HANDRAIL_KEY),
    ...(wait && { 'x-handrail-wait': wait }),
    ...(run && { 'x-handrail-run': run }),
  };
  const options = { fetch: fetchExplained, requestInit: { headers } };
  const client = new Client(
    { name: 'handrail-mcp', version: '1' },
    { logger: {}, capabilities: { elicitation: {}, sampling: {} } },
  );
  await client.connect(new GatewayTransport(routeUrl('/mcp', env.HANDRAIL_URL), options), {
    timeout: 10_000,
  });
  return client;
}
