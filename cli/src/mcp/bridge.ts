import { setTimeout as sleep } from 'node:timers/promises';
import { jsonFlaw } from '@handrail/subgraph/json-flaws';
import type { Client, Progress, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Server, type ServerContext } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { withRoundedMarked } from './exact-input.ts';
import { withIntegersRestored } from './exact-output.ts';
import { lostCallResult } from './lost-answers.ts';

const POLL_MS = 15_000;
const GOODBYE_MS = 1000;
/** Longer than Handrail waits for any tool, so that it is Handrail that says what happened. */
const CALL_TIMEOUT_MS = 300_000;
const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

const CHANGING = { listChanged: true };
const CAPABILITIES = {
  tools: CHANGING,
  prompts: CHANGING,
  resources: CHANGING,
  completions: {},
  logging: {},
};
const PASSED_ON = [
  'prompts/list',
  'prompts/get',
  'resources/list',
  'resources/templates/list',
  'resources/read',
  'completion/complete',
] as const;

/** The protocol's own keys describe the hop from the client, and not the next one. */
const ownMeta = (meta: object = {}) =>
  Object.fromEntries(
    Object.entries(meta).filter(([key]) => !/^(?:io\.modelcontextprotocol\/|progressToken$)/.test(key)),
  );

/** Passes requests, notifications and questions between a stdio client and /mcp. It decides nothing itself. */
export async function serveBridge(gateway: Client): Promise<void> {
  const list = async () => (await gateway.listTools(undefined, { cacheMode: 'bypass' })).tools;
  let known = JSON.stringify(await list());
  let current: Server | undefined;
  const inFlight = new Set<ServerContext['mcpReq']>();

  async function forward<Method extends 'tools/call' | (typeof PASSED_ON)[number]>(
    method: Method,
    params: { _meta?: object } | undefined,
    { mcpReq }: ServerContext,
  ) {
    const progressToken = mcpReq._meta?.progressToken;
    const tell = (update: Progress) =>
      void mcpReq
        .notify({ method: 'notifications/progress', params: { ...update, progressToken } })
        .catch(() => undefined);
    const options = {
      signal: mcpReq.signal,
      timeout: CALL_TIMEOUT_MS,
      onprogress: progressToken === undefined ? undefined : tell,
    };
    inFlight.add(mcpReq);
    return gateway
      .request({ method, params: { ...params, _meta: ownMeta(params?._meta) } }, options)
      .finally(() => inFlight.delete(mcpReq));
  }

  function createServer(): Server {
    current = new Server(
      { name: 'handrail', version: '1' },
      { capabilities: CAPABILITIES, instructions: gateway.getInstructions() },
    );
    current.setRequestHandler('tools/list', async () => ({ tools: await list() }));
    current.setRequestHandler('tools/call', ({ params: { name, arguments: args, _meta: meta } }, context) => {
      // Sent on as JSON, a marked number would reach the gate as null.
      const flaw = jsonFlaw(args, 'payload');
      if (flaw) return { isError: true, content: [{ type: 'text', text: flaw }] };
      const params = { name, arguments: args, _meta: meta };
      return forward('tools/call', params, context).catch(lostCallResult);
    });
    for (const method of PASSED_ON)
      current.setRequestHandler(method, ({ params }, context) => forward(method, params, context));
    return current;
  }

  async function announceChange(): Promise<void> {
    const latest = JSON.stringify(await list());
    if (latest === known) return;
    known = latest;
    await current?.sendToolListChanged();
  }

  gateway.setNotificationHandler('notifications/tools/list_changed', announceChange);
  gateway.setNotificationHandler('notifications/prompts/list_changed', () =>
    current?.sendPromptListChanged(),
  );
  gateway.setNotificationHandler('notifications/resources/list_changed', () =>
    current?.sendResourceListChanged(),
  );
  gateway.setNotificationHandler('notifications/message', ({ params: { level, data, logger } }) =>
    [...inFlight].at(-1)?.log(level, data, logger),
  );
  // Each throws if the client cannot answer, and the server is told so.
  const patient = { timeout: CALL_TIMEOUT_MS };
  gateway.setRequestHandler('elicitation/create', ({ params }) => current!.elicitInput(params, patient));
  gateway.setRequestHandler('sampling/createMessage', ({ params }) =>
    current!.createMessage(params, patient),
  );

  const input = withRoundedMarked(process.stdin, MAX_MESSAGE_BYTES);
  const transport = new StdioServerTransport(input, withIntegersRestored(process.stdout), {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  serveStdio(createServer, { transport });
  // While Handrail is away, each call says so.
  setInterval(() => void announceChange().catch(() => undefined), POLL_MS).unref();
  input.once('end', () => {
    const told = (gateway.transport as StreamableHTTPClientTransport)
      .terminateSession()
      .catch(() => undefined);
    void Promise.race([told, sleep(GOODBYE_MS, undefined, { ref: false })]).then(() => gateway.close());
  });
}
