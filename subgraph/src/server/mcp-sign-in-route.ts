import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Services } from '../services.ts';
import { SIGN_IN_CALLBACK } from '../tools/kinds/mcp/oauth/sign-in.service.ts';

const value = z.string().optional();
const callbackQuery = z.object({ state: value, code: value, iss: value, error: value }).catch({});

/** Where an owner's browser comes back from signing in to an MCP server. Nothing in the query reaches the next page. */
export function serveMcpSignIn(app: FastifyInstance, { mcpSignIn, sessions }: Services): void {
  app.get(SIGN_IN_CALLBACK, { exposeHeadRoute: false }, async ({ query, headers: { cookie } }, reply) => {
    const finished = await mcpSignIn.finish(callbackQuery.parse(query), async (workspaceId) =>
      cookie ? sessions.identify(cookie, workspaceId) : null,
    );
    const search = finished
      ? `workspace=${finished.workspaceId}&connection=${finished.connectionId}`
      : 'signIn=expired';
    return reply.redirect(`/tools?${search}`, 303);
  });
}
