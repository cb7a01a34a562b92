import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Log } from '../platform/log.ts';

const HEADER = 'x-request-id';

/** A proxy's id is kept, if it is fit for a header and a log line. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[HEADER];
  return typeof given === 'string' && /^[\w.-]{1,100}$/.test(given) ? given : randomUUID();
}

/**
 * Logs one line for each failed request, and at debug level for every request. No query string, header or body is
 * logged.
 */
export function logRequests(app: FastifyInstance, log: Log): void {
  app.addHook('onRequest', (request, reply, done) => {
    reply.header(HEADER, request.id);
    done();
  });
  app.addHook('onResponse', ({ id, method, routeOptions, ip }, { statusCode, elapsedTime }, done) => {
    const level = statusCode >= 500 ? 'warn' : statusCode >= 400 && statusCode !== 429 ? 'info' : 'debug';
    if (log.isLevelEnabled(level)) {
      log[level](
        {
          requestId: id,
          method,
          route: routeOptions.url,
          status: statusCode,
          ip,
          ms: Math.round(elapsedTime),
        },
        'Answered a request',
      );
    }
    done();
  });
}
