import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { connectReads } from '../support/mcp-reads.ts';
import { median, pairedRounds, spread, timeEach, type Options, type Row } from '../support/rounds.ts';
import type { Stage } from '../support/stage.ts';

async function roundOf(stage: Stage, url: string, name: string, headers: Record<string, string> = {}) {
  const client = new Client(
    { name: 'bench', version: '1' },
    { versionNegotiation: { mode: { pin: '2026-07-28' } } },
  );
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', url), { requestInit: { headers } }));
  stage.defer(() => client.close());
  const call = async (number: number) => {
    const result = await client.callTool({ name, arguments: { number } });
    if (!JSON.stringify(result.content).includes(`:${number}}`))
      throw new Error(`Not an echo: ${JSON.stringify(result)}`);
  };
  return async () => median(await timeEach(300, call));
}

export async function mcp(stage: Stage, { rounds }: Options): Promise<Row[]> {
  const handrail = await stage.handrail();
  const { owner, agent } = await handrail.workspace();
  const upstream = await connectReads(stage, owner, 'echo-mcp.ts');
  const { direct, gated } = await pairedRounds(rounds, {
    direct: await roundOf(stage, upstream.url, 'echo'),
    gated: await roundOf(stage, handrail.url, upstream.names[0]!, (await agent()).headers),
  });
  const added = gated.map((time, round) => time - direct[round]!);
  return [
    {
      measure: 'An allowed read through the MCP gateway, p50',
      handrail: `${spread(gated, ' ms')}; ${spread(added, ' ms')} added`,
      beside: `directly ${spread(direct, ' ms')}`,
      goal: 'at most 5 ms added',
      met: median(added) <= 5,
    },
  ];
}
