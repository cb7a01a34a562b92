import { setImmediate as nextTurn } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { execute, getOperationAST } from 'graphql';
import { CloseCode } from 'graphql-ws';
import { useServer, type Extra } from 'graphql-ws/use/ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { identify, type Credentials } from '../access/identify.ts';
import { withDeadline } from '../platform/deadline.ts';
import { DRAIN_DEADLINE_MS } from '../platform/drain.ts';
import { ApiError } from '../platform/errors.ts';
import type { Services } from '../services.ts';
import { formatError } from './format-error.ts';
import { dropFromRequest, type Intake } from './intake.ts';
import { MAX_REQUEST_BYTES, MAX_SOCKET_OPERATIONS } from './limits.ts';
import { LimitedRequests } from './listed-requests.ts';
import { foreignOrigin, WORKSPACE_HEADER } from './origin.ts';
import { readDocument } from './read-document.ts';
import { requestIdOf } from './request-log.ts';
import { executeTraced } from './request-spans.ts';
import { subgraph } from './schema.ts';
import { SocketMessages, TRY_AGAIN_LATER } from './socket-messages.ts';
import { tooManyOperations } from './socket-operations.ts';
import { SocketSession } from './socket-session.ts';
import { SocketWrites } from './socket-writes.ts';

const GOING_AWAY = 1001;

const isOpen = (socket: WebSocket) => socket.readyState === socket.OPEN;

function credentialsOf({ request: { headers } }: Extra, params: Record<string, unknown> = {}): Credentials {
  const param = (name: string) => {
    const value = Object.entries(params).find(([key]) => key.toLowerCase() === name)?.[1] ?? headers[name];
    return value === undefined ? undefined : typeof value === 'string' ? value : JSON.stringify(value);
  };
  return {
    authorization: param('authorization'),
    cookie: headers.cookie,
    workspaceId: param(WORKSPACE_HEADER),
  };
}

const operationId = ({ socketId }: { socketId?: string }, id: string) => `${socketId}/${id.slice(0, 64)}`;

export function serveGraphqlOverSockets(
  app: FastifyInstance,
  services: Services,
  intake: Intake,
  closing: AbortSignal,
): void {
  const { log, config, tracing } = services.platform;
  const { schema } = subgraph();
  const server = new WebSocketServer({
    noServer: true,
    path: '/graphql',
    maxPayload: MAX_REQUEST_BYTES,
    autoPong: false,
  });
  const writes = new SocketWrites();
  const messages = new WeakMap<WebSocket, SocketMessages>();
  app.server.on('upgrade', (request, socket, head) =>
    server.handleUpgrade(request, socket, head, (client) => {
      writes.manage(client, socket);
      messages.set(client, new SocketMessages(client, socket, intake));
      server.emit('connection', client, request);
    }),
  );

  const inFlight = new Set<Promise<unknown>>();
  const formatAll = (errors: readonly unknown[], extra: { socketId?: string }, id: string) =>
    errors.map((error) => formatError(log, error, operationId(extra, id)));

  useServer<Record<string, unknown>, { session: SocketSession; socketId: string }>(
    {
      async onConnect(connection) {
        const { extra, connectionParams } = connection;
        const credentials = credentialsOf(extra, connectionParams);
        const { origin } = extra.request.headers;
        // A browser sends the cookie with a socket that any site opens, so a cookie counts only with an allowed
        // Origin.
        if (
          credentials.authorization === undefined &&
          (origin === undefined || foreignOrigin(config, origin))
        )
          return false;
        const identity = await identify(services, credentials);
        if (identity instanceof ApiError) {
          if (identity.code === 'UNAUTHENTICATED')
            extra.socket.close(CloseCode.Forbidden, 'This key or sign-in is not valid');
          else extra.socket.close(TRY_AGAIN_LATER, identity.code);
          return false;
        }
        messages.get(extra.socket)!.recognise(identity);
        extra.session = new SocketSession(
          services,
          extra.socket,
          credentials,
          identity,
          closing,
          (id) => id in connection.subscriptions,
        );
        extra.socketId = requestIdOf(extra.request);
        return true;
      },
      async onSubscribe({ extra, connectionParams }, id, operation) {
        const { query, operationName } = operation;
        const { session } = extra;
        const { arrival } = messages.get(extra.socket)!;
        if (!session || !arrival || closing.aborted || !isOpen(extra.socket)) {
          return [
            new ApiError(
              'SHUTTING_DOWN',
              'This socket is closing, and nothing was done. Reconnect and send it again.',
            ),
          ];
        }
        if (session.operations.count >= MAX_SOCKET_OPERATIONS) return [tooManyOperations()];
        const { lease, refusal, variables = operation.variables } = arrival;
        if (refusal) return [refusal];
        const document = readDocument(query);
        if (Array.isArray(document)) return document;
        if (!getOperationAST(document, operationName))
          return [new ApiError('BAD_REQUEST', 'Name the operation to run with operationName.')];
        try {
          lease.keep(document);
        } catch (error) {
          return [error as ApiError];
        }
        session.operations.begin(id, operation, lease.answers);
        // Only a large message comes with its variables apart, and only those can be let go of.
        const dropPayload =
          arrival.variables && ((payload: unknown) => dropFromRequest({ query, variables }, payload, lease));
        const { credentials, operations } = session;
        const origin = { credentials, operations, requestId: operationId(extra, id) };
        const listed = new LimitedRequests(services, intake, origin);
        return {
          schema,
          document,
          operationName,
          variableValues: variables,
          traceparents: tracing && [operation.extensions?.traceparent, connectionParams?.traceparent],
          contextValue: await session.context(id, operation, dropPayload, listed),
        };
      },
      execute(args) {
        const result = tracing ? executeTraced(tracing, args) : execute(args);
        if (!(result instanceof Promise)) return result;
        inFlight.add(result);
        return result.finally(() => inFlight.delete(result));
      },
      onNext({ extra }, id, operation, _args, { data, errors }) {
        extra.session?.operations.answered(operation);
        if (!isOpen(extra.socket)) return {};
        return errors && { data, errors: formatAll(errors, extra, id) };
      },
      onComplete: ({ extra }, id, operation) => extra.session?.operations.end(id, operation),
      onError: ({ extra }, id, _payload, errors) => formatAll(errors, extra, id),
    },
    server,
  );

  app.addHook('preClose', async () => {
    // Operations in flight are answered before the sockets close. An agent that never heard that its claim succeeded
    // would never perform the action.
    await withDeadline(Promise.allSettled(inFlight), DRAIN_DEADLINE_MS).catch(() => undefined);
    await nextTurn();
    for (const client of server.clients) {
      client.close(GOING_AWAY, 'Handrail is shutting down');
      setTimeout(() => client.terminate(), 1000).unref();
    }
    server.close();
  });
}
