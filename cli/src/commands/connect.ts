import { Argument, InvalidArgumentError } from 'commander';
import { id, report, reportingCommand } from '../client/command.ts';
import { AGENT_IDS, type AgentId } from '../hook/key-file.ts';

const NAMES = new Map<string, AgentId>([
  ['claude', 'claude-code'],
  ['claudecode', 'claude-code'],
  ['codex', 'codex'],
  ['gemini', 'gemini-cli'],
  ['opencode', 'opencode'],
]);

/** Reads "Claude Code", "claude", "gemini_cli", "@openai/codex" and the like. */
function readAgent(words: string[]): AgentId {
  const name = words
    .join('')
    .toLowerCase()
    .replace(/^\s*@.*\/|[^a-z]/g, '')
    .replace(/^(?:openai|google|anthropic)|(?:cli|ai)$/g, '');
  const agent = NAMES.get(name);
  if (agent) return agent;
  throw new InvalidArgumentError(`Name one of: ${AGENT_IDS.join(', ')}.`);
}

/** A name such as Claude Code arrives as two words when it is not quoted. */
function agentArgument(syntax: string) {
  const words: string[] = [];
  return new Argument(syntax, AGENT_IDS.join(', ')).argParser((word) => {
    words.push(word);
    return readAgent(words);
  });
}

const exitCodes = (ok: string, failed: string) => `
Exit codes:
  0  ${ok}
  1  ${failed}
  2  wrong arguments`;

export const connectCommand = reportingCommand(
  'connect',
  'put a coding agent behind the gate',
  `
An owner confirms it in the browser. Running it again changes nothing, unless
something needs repair or Handrail has been upgraded.
${exitCodes('connected; it lists anything that is left to do', 'not connected, or a check failed')}`,
)
  .addArgument(agentArgument('<agent...>'))
  .option('--url <address>', 'where Handrail is (default: HANDRAIL_URL, or http://127.0.0.1:4000)', id)
  .option('--mcp', "also move the agent's MCP servers behind the gateway")
  .option('--no-open', 'only print the link')
  .action((agent: AgentId, options) =>
    report(options, async () => (await import('../connect/connect.ts')).connect(agent, options)),
  );

export const disconnectCommand = reportingCommand(
  'disconnect',
  "undo `connect`, and revoke the agent's key",
  exitCodes('disconnected', 'a file could not be changed'),
)
  .addArgument(agentArgument('<agent...>'))
  .action((agent: AgentId, options) =>
    report(options, async () => (await import('../connect/disconnect.ts')).disconnect(agent)),
  );

export const doctorCommand = reportingCommand(
  'doctor',
  'say whether each coding agent is really gated',
  exitCodes('every connected agent passed its checks', 'one did not, or none is connected'),
)
  .addArgument(agentArgument('[agent...]'))
  .action((agent: AgentId | [], options) =>
    report(options, async () =>
      (await import('../connect/doctor.ts')).doctor(typeof agent === 'string' ? agent : undefined),
    ),
  );
