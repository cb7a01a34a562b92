import { Command } from 'commander';
import { readKeyFile } from '../hook/key-file.ts';
import { printable } from '../terminal.ts';

const ENVIRONMENT = `
Environment:
  HANDRAIL_KEY  an agent key
  HANDRAIL_URL  where Handrail is (http://127.0.0.1:4000)`;

export const mcpCommand = new Command('mcp')
  .description("serve an agent's gated tools over stdio, for MCP clients that start a command")
  .option('--wait <seconds>', 'how long a held call waits for its outcome, from 0 to 50 (default: 20)')
  .option('--run <id>', 'the run that every call is part of')
  .option('--key-file <path>', 'a key file that `connect` wrote, in place of the variables below')
  .addHelpText('after', ENVIRONMENT)
  .showHelpAfterError('Run with --help to see the options.')
  .action(async (options: { wait?: string; run?: string; keyFile?: string }) => {
    const { serveBridge } = await import('../mcp/bridge.ts');
    const { connectGateway } = await import('../mcp/gateway-client.ts');
    try {
      const stored = options.keyFile === undefined ? null : readKeyFile(options.keyFile);
      const env = stored ? { HANDRAIL_URL: stored.url, HANDRAIL_KEY: stored.key } : process.env;
      await serveBridge(await connectGateway(env, options));
    } catch (error) {
      console.error(printable((error as Error).message));
      process.exitCode = 1;
    }
  });
