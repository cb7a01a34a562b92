import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { identify } from '../access/identify.ts';
import { ApiError, badInput } from '../platform/errors.ts';
import type { Services } from '../services.ts';

/** A waiting command asks once a second, and a whole office may share an address. */
const CLAIMS_PER_ADDRESS = 1200;

const claimBody = z.object({ secret: z.string().max(200) });

/** What `handrail connect` calls before it has a key, and what `handrail disconnect` calls to give the key up. */
export function serveConnectRoutes(app: FastifyInstance, services: Services): void {
  const { config, rateLimits } = services.platform;

  app.post('/api/connect/claim', async ({ body, ip }) => {
    const { data } = claimBody.safeParse(body);
    if (!data) throw badInput('Send JSON with secret as text.');
    await rateLimits.consume('Waiting for a key', ip, CLAIMS_PER_ADDRESS);
    return { key: await services.keys.claim(data.secret), publicUrl: config.publicUrl };
  });

  app.post('/api/connect/end', async ({ headers }) => {
    const caller = await identify(services, { authorization: headers.authorization });
    if (caller instanceof ApiError) throw caller;
    if (caller.kind !== 'key' || caller.scope !== 'AGENT')
      throw new ApiError('FORBIDDEN', 'Only an agent key can be given up. An owner revokes any other.');
    await services.keys.giveUp(caller);
    return { revoked: true };
  });
}
