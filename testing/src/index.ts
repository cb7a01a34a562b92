import { afterAll, beforeAll } from 'vitest';
import { startHandrail, type InstallationOptions } from './installation.ts';

export { HOLD, post, signIn, VERDICT } from './callers.ts';
export { Client } from './client.ts';
export { stageHolds } from './holds.ts';
export { createDatabase, OPERATOR, startHandrail } from './installation.ts';
export { connectedTools, connectMcp, mcpAdmin, startMcpServer, textOf, verdictOf } from './mcp.ts';
export { itemsAdmin, listenForMcp, serveUpstream, startLibrary } from './mcp-upstream.ts';
export { beginSignIn, signInTo, startOAuthMcpServer } from './oauth-upstream.ts';
export { startSmtpReceiver, startWebhookReceiver } from './receivers.ts';
export { SIGNING_SECRET } from './workspace.ts';

/** One installation for a file or a describe block, filled in before its first test. Give each test its own workspace. */
export function useHandrail(options?: InstallationOptions) {
  const handrail = {} as Awaited<ReturnType<typeof startHandrail>>;
  beforeAll(async () => void Object.assign(handrail, await startHandrail(options)));
  afterAll(() => handrail.remove?.());
  return handrail;
}
