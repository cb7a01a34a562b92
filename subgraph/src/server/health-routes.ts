import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Registry } from 'prom-client';
import type { Config } from '../platform/config.ts';
import { ApiError } from '../platform/errors.ts';
import { processMetrics } from '../platform/metrics.ts';
import type { Platform } from '../platform/platform.ts';
import { hashToken } from '../platform/secrets/tokens.ts';
import { TROUBLE_WORDS } from '../platform/store-trouble.ts';
import { deliveryProbe } from '../reports/delivery-status.ts';
import { refreshStoredMetrics } from '../maintenance/stored-metrics.ts';

const LOOPBACK = /^(?:(?:::ffff:)?127\.[\d.]+|\[?::1\]?|localhost)$/;

/**
 * Without a token, metrics are served only if the public URL is local too, because behind a proxy every client looks
 * local.
 */
function mayReadMetrics({ metricsToken, publicUrl }: Config, { headers, ip }: FastifyRequest): boolean {
  if (metricsToken) return hashToken(headers.authorization ?? '') === hashToken(`Bearer ${metricsToken}`);
  return (
    LOOPBACK.test(ip) &&
    LOOPBACK.test(new URL(publicUrl).hostname) &&
    !headers['x-forwarded-for'] &&
    !headers.forwarded
  );
}

export function serveHealthRoutes(app: FastifyInstance, platform: Platform): void {
  const { config, safeMode, metrics, log } = platform;
  const registry = Registry.merge([metrics.registry, processMetrics()]);

  const readDelivery = deliveryProbe(platform);

  app.get('/healthz', async () => ({ status: 'ok' }));

  // A degraded replica still answers 200. All replicas share the database, so a load balancer would otherwise drop
  // them all.
  app.get('/readyz', async () => {
    const delivery = await readDelivery();
    const isStalled = delivery === 'stalled' || delivery === 'no-worker';
    return {
      status: safeMode.active || isStalled ? 'degraded' : 'ok',
      safeMode: safeMode.active,
      delivery,
      ...(safeMode.cause && { cause: `The database ${TROUBLE_WORDS[safeMode.cause]}.` }),
    };
  });

  app.get('/metrics', async (request, reply) => {
    if (!mayReadMetrics(config, request)) {
      throw new ApiError(
        'UNAUTHENTICATED',
        'Set HANDRAIL_METRICS_TOKEN, and send it as "Authorization: Bearer …".',
      );
    }
    await refreshStoredMetrics(platform).catch((error: unknown) =>
      log.debug({ err: error }, 'Stored metrics are not fresh'),
    );
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
