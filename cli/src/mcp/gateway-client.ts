import { bearer, routeUrl } from '@handrail/sdk/http';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { withIntegersTagged } from './exact-output.ts';

/** Handrail's own words say what to do, so they take the place of a bare status. */
async function fetchExplained(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch((error: Error) => {
    if (init?.signal?.aborted) throw error;
    throw new Error(
      `Handrail did not answer at ${new URL(url).origin}. Check that it runs, and HANDRAIL_URL.`,
    );
  });
  if (response.ok) return withIntegersTagged(response);
  const body = (await response
    .clone()
    .json()
    .catch(() => null)) as { message?: string } | null;
  if (body?.message) throw new Error(body.message);
  return response;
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
  await client.connect(new StreamableHTTPClientTransport(routeUrl('/mcp', env.HANDRAIL_URL), options), {
    timeout: 10_000,
  });
  return client;
}
