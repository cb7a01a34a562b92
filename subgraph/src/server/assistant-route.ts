import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { identify } from '../access/identify.ts';
import { Context } from '../context.ts';
import { ApiError, badInput } from '../platform/errors.ts';
import type { Services } from '../services.ts';
import { departureOf } from './graphql-http.ts';
import { callerNow, credentialsOf, type HttpBodies } from './http-bodies.ts';
import { foreignOrigin } from './origin.ts';
import { runOperation } from './run-operation.ts';
import { subgraph } from './schema.ts';

const QUESTIONS_PER_MINUTE = 10;

// No system or tool messages: a page can neither instruct the model nor invent what a tool said.
const Conversation = z.object({
  messages: z
    .array(z.object({ role: z.enum(['user', 'assistant']), text: z.string().trim().min(1).max(25_000) }))
    .max(21)
    .refine((messages) => messages.at(-1)?.role === 'user'),
});

/** Streams the answer to a signed-in person's question, as one JSON event a line. */
export function serveAssistant(
  app: FastifyInstance,
  services: Services,
  bodies: HttpBodies,
  closing: AbortSignal,
): void {
  const { platform } = services;

  async function onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const caller =
      foreignOrigin(platform.config, request.headers.origin) ??
      (await identify(services, credentialsOf(request)));
    if (caller instanceof ApiError) throw caller;
    bodies.admit(request, reply, caller);
  }

  app.post('/api/assistant', { onRequest }, async (request, reply) => {
    const caller = await callerNow(services, request, bodies.leaseOf(request)!);
    if (caller instanceof ApiError) throw caller;
    if (caller.kind === 'key') throw services.denials.notHuman(caller, 'assistant', 'SPENDS_MONEY');

    const { data } = Conversation.safeParse(request.body);
    if (!data) {
      throw badInput(
        'Send {"messages": [{"role": "user", "text": "…"}]}: 21 at most, from "user" or "assistant", each of 25,000 characters at most, ending with the question.',
      );
    }
    const endpoint = await services.assistantModel.endpoint(caller);
    await platform.rateLimits.consume('The assistant', caller.id, QUESTIONS_PER_MINUTE);

    // Loaded on the first question, since many installations never ask one.
    const { answer } = await import('../surfaces/assistant/answer.ts');
    const signal = departureOf(reply, closing);
    const context = new Context(services, caller, 'http', () => signal);
    const events = answer(platform, {
      endpoint,
      messages: data.messages,
      signal,
      schema: subgraph().schema,
      read: (operation, args) => runOperation(context, operation, args),
    });
    return reply
      .headers({ 'content-type': 'application/x-ndjson', 'x-accel-buffering': 'no', connection: 'close' })
      .send(Readable.from(events).map((event) => `${JSON.stringify(event)}\n`));
  });
}
