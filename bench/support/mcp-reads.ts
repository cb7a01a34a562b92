import { fileURLToPath } from 'node:url';
import type { SignedIn } from '@handrail/testing/callers';
import type { Stage } from './stage.ts';

/** Starts the MCP server in this file of the folder, and accepts its tools as reads. Returns its address and their names. */
export async function connectReads(stage: Stage, owner: SignedIn, file: string) {
  const program = fileURLToPath(new URL(file, import.meta.url));
  const { url } = await stage.server(() => [process.execPath, '--import', 'tsx', program]);
  const { id, pinnedTools } = await owner.gql(
    `mutation { createMcpConnection(input: { name: "upstream", url: "${url}/mcp" }) { id pinnedTools { name digest } } }`,
  );
  const tools: { name: string }[] = pinnedTools.map((tool: object) => ({
    ...tool,
    category: 'READ_EXTERNAL',
  }));
  await owner.gql(
    `mutation ($tools: [ToolAcceptanceInput!]!) { acceptConnectionTools(connectionId: "${id}", tools: $tools) { id } }`,
    { tools },
  );
  return { url, names: tools.map(({ name }) => name) };
}
