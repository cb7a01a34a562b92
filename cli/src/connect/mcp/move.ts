import { fileURLToPath } from 'node:url';
import { toolPrefix } from '@handrail/subgraph/tool-names';
import { pageUrl } from '../../client/api.ts';
import type { KeyFile } from '../../hook/registration.ts';
import { connectGateway } from '../../mcp/gateway-client.ts';
import { note, ok, type Check } from '../check.ts';
import { JsonSettings } from '../json-settings.ts';
import type { Setup } from '../setup.ts';
import { readText, writeText } from '../text-file.ts';
import { importable } from './importable.ts';
import { readServerList, type Definition, type ServerList } from './server-list.ts';

const GATEWAY = 'handrail';
const TOOL_FILTERS = ['includeTools', 'excludeTools', 'enabled_tools', 'disabled_tools', 'tools'];

/** Holds each moved server's own text, for `disconnect`. */
const movedFile = ({ keyFile }: Setup) => keyFile.replace(/\.json$/, '-moved.json');
/** Lists the servers for Handrail to import, or to start with. */
const serversFile = ({ keyFile }: Setup) => keyFile.replace(/\.json$/, '-servers.json');

const isOurGateway = ({ keyFile }: Setup, server: Definition | undefined) =>
  [server?.command, server?.args].flat().includes(keyFile);

/** A tool has another name behind the gateway, where the agent's own limits on it would stop applying. */
const isLimited = (list: ServerList, name: string, server: Definition) =>
  TOOL_FILTERS.some((filter) => filter in server) || list.rules().includes(name);

async function offeredTools({ url, key }: KeyFile): Promise<string[]> {
  const gateway = await connectGateway({ HANDRAIL_URL: url, HANDRAIL_KEY: key }, {});
  try {
    return (await gateway.listTools()).tools.map(({ name }) => name);
  } finally {
    await gateway.close();
  }
}

/**
 * Puts the gateway in place of each server whose tools it already offers this agent, so that the agent never loses a
 * server. Only an owner can add the others to Handrail, so they are listed in a file for that.
 */
export async function moveServers(
  setup: Setup,
  stored: KeyFile,
): Promise<{ checks: Check[]; changed: string[] }> {
  const tools = await offeredTools(stored);
  const list = await readServerList(setup);
  const servers = list.servers();
  const gateway = servers.get(GATEWAY);
  if (gateway && !isOurGateway(setup, gateway))
    return {
      checks: [note(`No MCP server was moved: ${list.file} has its own "${GATEWAY}". Remove that first.`)],
      changed: [],
    };

  const [moved, toImport] = [
    await JsonSettings.read(movedFile(setup)),
    await JsonSettings.read(serversFile(setup)),
  ];
  const checks: Check[] = [];
  const waiting: string[] = [];
  const ready: string[] = [];
  for (const [name, server] of servers) {
    if (name === GATEWAY || server.enabled === false || server.disabled === true) continue;
    if (isLimited(list, name, server))
      checks.push(
        note(`The MCP server ${name} stays, since ${setup.name}'s own limits on its tools would be lost.`),
      );
    else if (tools.some((tool) => tool.startsWith(`${toolPrefix(name)}__`))) ready.push(name);
    else {
      waiting.push(name);
      if (!toImport.get(['mcpServers', name])) toImport.set(['mcpServers', name], importable(server));
    }
  }

  const changed: string[] = [];
  const save = async ({ file, text }: { file: string; text: string }, isPrivate: boolean) => {
    if (await writeText(file, text, { isPrivate })) changed.push(file);
  };
  if (ready.length > 0) {
    const command = fileURLToPath(new URL('handrail.js', import.meta.url));
    if (!gateway) list.addCommand(GATEWAY, [process.execPath, command, 'mcp', '--key-file', setup.keyFile]);
    for (const name of ready) moved.set([name], list.takeOut(name));
    // The copy is saved first, so that a crash between the two writes loses no server.
    await save(moved, true);
    await save(list, false);
  }
  const behind = Object.keys(moved.get([]) as object);
  if (behind.length > 0) checks.push(ok(`MCP servers behind the gateway: ${behind.join(', ')}.`));
  if (waiting.length > 0) {
    await save(toImport, true);
    const page = `${pageUrl('/tools', stored.url).href}?open=import`;
    checks.push(
      note(`MCP servers that stay until the gateway offers their tools: ${waiting.join(', ')}.`),
      note(
        `To add them, paste ${toImport.file} at ${page}. For a command, start Handrail with HANDRAIL_MCP_CONFIG set to that file.`,
      ),
      note(`Accept their tools there, and then run \`handrail connect ${setup.agent} --mcp\` again.`),
    );
  }
  return { checks: checks.length > 0 ? checks : [note(`${list.file} has no MCP server to move.`)], changed };
}

export async function restoreServers(setup: Setup): Promise<Check[]> {
  const checks: Check[] = [];
  if (await readText(serversFile(setup)))
    checks.push(note(`${serversFile(setup)} stays, since Handrail may start with it. It can hold secrets.`));
  if ((await readText(movedFile(setup))) === null) return checks;
  const moved = await JsonSettings.read(movedFile(setup));
  const list = await readServerList(setup);
  const servers = list.servers();
  for (const [name, source] of Object.entries(moved.get([]) as Record<string, string>)) {
    if (servers.has(name))
      checks.push(note(`${list.file} has a newer MCP server named ${name}, which stays.`));
    else {
      list.putBack(name, source);
      checks.push(ok(`Put the MCP server ${name} back in ${list.file}.`));
    }
  }
  if (isOurGateway(setup, servers.get(GATEWAY))) list.takeOut(GATEWAY);
  await writeText(list.file, list.text);
  await writeText(moved.file, null);
  return checks;
}
