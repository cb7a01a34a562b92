import { jsonFlaw } from '@handrail/subgraph/json-flaws';
import type { Client } from '@modelcontextprotocol/client';
import { Server } from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { withRoundedMarked } from './exact-input.ts';

const POLL_MS = 15_000;
/** Longer than Handrail waits for any tool, so that it is Handrail that says what happened. */
const CALL_TIMEOUT_MS = 300_000;
const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;

/** Passes tools and calls between a stdio client and /mcp. It decides nothing itself. */
export async function serveBridge(gateway: Client): Promise<void> {
  const list = async () => (await gateway.listTools(undefined, { cacheMode: 'bypass' })).tools;
  let known = JSON.stringify(await list());
  let current: Server | undefined;

  function createServer(): Server {
    current = new Server(
      { name: 'handrail', version: '1' },
      { capabilities: { tools: { listChanged: true } }, instructions: gateway.getInstructions() },
    );
    current.setRequestHandler('tools/list', async () => ({ tools: await list() }));
    current.setRequestHandler(
      'tools/call',
      ({ params: { name, arguments: args, _meta: meta } }, { mcpReq }) => {
        // Sent on as JSON, a marked number would reach the gate as null.
        const flaw = jsonFlaw(args, 'payload');
        if (flaw) return { isError: true, content: [{ type: 'text', text: flaw }] };
        const ours = Object.entries(meta ?? {}).filter(([key]) => key.startsWith('handrail/'));
        const params = { name, arguments: args, _meta: Object.fromEntries(ours) };
        return gateway.request(
          { method: 'tools/call', params },
          { signal: mcpReq.signal, timeout: CALL_TIMEOUT_MS },
        );
      },
    );
    return current;
  }

  async function announceChange(): Promise<void> {
    const latest = JSON.stringify(await list());
    if (latest === known) return;
    known = latest;
    await current?.sendToolListChanged();
  }

  const input = withRoundedMarked(process.stdin, MAX_MESSAGE_BYTES);
  const transport = new StdioServerTransport(input, process.stdout, {
    maxBufferSize: MAX_MESSAGE_BYTES,
  });
  serveStdio(createServer, { transport });
  // While Handrail is away, each call says so.
  setInterval(() => void announceChange().catch(() => undefined), POLL_MS).unref();
  input.once('end', () => void gateway.close());
}
