import { getDirective, MapperKind, mapSchema } from '@graphql-tools/utils';
import {
  defaultFieldResolver,
  type GraphQLFieldConfig,
  type GraphQLFieldResolver,
  type GraphQLSchema,
} from 'graphql';
import type { KeyScope } from '../callers/caller.ts';
import { keyScopesOf } from '../callers/key-access.ts';
import type { Context } from '../context.ts';
import { ApiError, StartupError } from '../platform/errors.ts';
import type { SafetyRole } from '../platform/graphql/directives.ts';
import { MAX_REPRESENTATIONS } from './limits.ts';

type Field = GraphQLFieldConfig<unknown, Context>;
type Resolve = GraphQLFieldResolver<unknown, Context>;

interface Policy {
  name: string;
  isSubscription: boolean;
  isMutation: boolean;
  humanOnly?: string;
  role?: SafetyRole;
  perMinute?: number;
  scopes: readonly KeyScope[];
}

function policyOf(schema: GraphQLSchema, field: Field, name: string, root: string): Policy {
  const argument = <T>(directive: string, key: string) =>
    getDirective(schema, field, directive)?.[0]?.[key] as T | undefined;
  const humanOnly = argument<string>('humanOnly', 'reason');
  const scopes = keyScopesOf(field);
  if (root === 'Mutation' && Boolean(humanOnly) === scopes.length > 0) {
    throw new StartupError(`The mutation ${name} must be either @HumanOnly or @OpenToKeys, and not both.`);
  }
  return {
    name,
    humanOnly,
    isSubscription: root === 'Subscription',
    isMutation: root === 'Mutation',
    scopes,
    // A mutation that names no role is for owners.
    role: argument<SafetyRole>('requiresRole', 'role') ?? (root === 'Mutation' ? 'OWNER' : undefined),
    perMinute: argument<number>('rateLimit', 'perMinute'),
  };
}

function authorise(
  { name, humanOnly, role, scopes, isSubscription }: Policy,
  { caller, services, transport }: Context,
): void {
  if (caller.kind === 'key') {
    if (humanOnly) throw services.denials.notHuman(caller, name, humanOnly);
    if (scopes.includes(caller.scope)) return;
    const who = scopes.length > 0 ? `a key with the scope ${scopes.join(' or ')}` : 'a signed-in person';
    throw new ApiError('FORBIDDEN', `${name} needs ${who}, and this key's scope is ${caller.scope}.`);
  }
  if (transport === 'socket' && !isSubscription) {
    throw new ApiError('FORBIDDEN', 'On a socket a sign-in cookie may only subscribe. Send this as a POST.');
  }
  if (role && !caller.holds(role)) throw services.denials.lacksRole(caller, name, role);
}

/** These stop things, and have a database connection that nothing else may take. */
const STOPS = /^(?:pause[A-Z]|stopPlatform$)/;
/** These can wait for a person, and the gate queues them itself. */
const ASKS = ['evaluateAction', 'evaluateActions', 'invokeTool'];

/** A person's write uses the connections that are kept for people. A machine's call waits behind its own agent's. */
function inItsLane({ name, isMutation }: Policy, resolve: Resolve): Resolve {
  if (ASKS.includes(name)) return resolve;
  const lane = STOPS.test(name) ? 'stop' : 'person';
  return (source, args, context, info) => {
    const { caller, services } = context;
    const { lanes } = services.platform.database;
    const work = async () => resolve(source, args, context, info);
    if (caller.kind === 'key') return lanes.inTurn(isMutation ? 'write' : 'read', caller, work);
    return isMutation ? lanes.keptFor(lane, work) : work();
  };
}

function guarded(policy: Policy, resolve: Resolve): Resolve {
  const { name, perMinute } = policy;
  return (source, args, context, info) => {
    // Access is checked before the rate limit, so that a refused caller uses none of it.
    authorise(policy, context);
    if (!perMinute) return resolve(source, args, context, info);
    const { caller, services } = context;
    const who = caller.kind === 'person' ? `${caller.id} ${caller.seat?.workspace.id}` : caller.id;
    return services.platform.rateLimits
      .consume(name, who, perMinute)
      .then(() => resolve(source, args, context, info));
  };
}

const bounded =
  (resolve: Resolve): Resolve =>
  (source, args: { representations: unknown[] }, context, info) => {
    if (args.representations.length <= MAX_REPRESENTATIONS) return resolve(source, args, context, info);
    throw new ApiError(
      'LIMIT_EXCEEDED',
      `_entities has a limit of ${MAX_REPRESENTATIONS} representations a call.`,
    );
  };

/** Enforces @humanOnly, @requiresRole, @rateLimit and the keys' scopes on every root field, whatever the transport. */
export function applyGuards(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.ROOT_FIELD]: (field: Field, name, root) => {
      const resolve = field.resolve ?? defaultFieldResolver;
      // The schema is public, and each entity checks its own reader.
      if (name === '_service') return field;
      if (name === '_entities') return { ...field, resolve: bounded(resolve) };
      const policy = policyOf(schema, field, name, root);
      if (!field.subscribe) return { ...field, resolve: guarded(policy, inItsLane(policy, resolve)) };
      const subscribe = guarded(policy, field.subscribe);
      // Over HTTP a subscription's `resolve` would be reached without `subscribe`.
      const onSocket: Resolve = (source, args, context, info) => {
        if (context.transport !== 'socket')
          throw new ApiError(
            'BAD_REQUEST',
            'A subscription needs a WebSocket, with the graphql-ws protocol.',
          );
        return resolve(source, args, context, info);
      };
      return { ...field, subscribe, resolve: onSocket };
    },
  });
}
