import type { Person } from '../../../callers/person.ts';
import type { Acceptance } from '../../definitions/acceptance.ts';
import type { DefinitionsService } from '../../definitions/definitions.service.ts';
import { assertSamePrefix } from '../../definitions/tool-names.ts';
import type { UpdateGuards } from '../../connections/connection-loss.ts';
import { deleteCredential } from '../../connections/connection-credential.store.ts';
import type { ConnectionPlan } from '../../connections/connection-plan.ts';
import type { ConnectionsService } from '../../connections/connections.service.ts';
import { findConnection } from '../../connections/tool-connection.store.ts';
import type { ToolConnection } from '../../connections/tool-connection.entity.ts';
import type { ManifestsService } from '../../manifests/manifests.service.ts';
import { ApiError, badInput } from '../../../platform/errors.ts';
import type { Platform } from '../../../platform/platform.ts';
import type { Review } from './check/review.ts';
import { CLIENT_SECRET } from './client-credentials.ts';
import type { OpenApiOptions } from './openapi.kind.ts';
import { openapiContext } from './openapi-source.entity.ts';
import { findSource, saveSource } from './openapi-source.store.ts';
import type { OpenApiConnectionInput } from './openapi.types.ts';
import { planService } from './plan.ts';
import { reviewInThread } from './review-in-thread.ts';

type Input = OpenApiConnectionInput;

const SHOWN_VIOLATIONS = 5;

export interface OpenApiParts {
  connections: ConnectionsService;
  definitions: DefinitionsService;
  manifests: ManifestsService;
  acceptance: Acceptance;
}

function check({ workspaceId }: Person, { document, whitelist }: Input): Promise<Review> {
  if (!document?.trim()) throw badInput('document cannot be empty.');
  return reviewInThread(workspaceId, document, whitelist ?? '[]');
}

function assertAcceptable({ violations, warnings, tools, routes }: Review): void {
  const reasons =
    violations.length > 0 || tools.length > 0 ? violations : ['It exposes no route.', ...warnings];
  if (reasons.length === 0) return;
  const more =
    reasons.length > SHOWN_VIOLATIONS ? [`There are ${reasons.length - SHOWN_VIOLATIONS} more.`] : [];
  const message = [
    'The whitelist was rejected, and nothing has changed.',
    ...reasons.slice(0, SHOWN_VIOLATIONS),
    ...more,
  ];
  const faulty = routes.filter((route) => route.violations.length > 0);
  throw new ApiError('BAD_USER_INPUT', message.join(' '), {
    violations,
    violationsByRoute: Object.fromEntries(
      faulty.map((route) => [`${route.method} ${route.path}`, route.violations]),
    ),
  });
}

const orKept = (input: Input, kept: Input): Input => ({
  ...kept,
  ...Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null && value !== undefined)),
});

export class OpenApiService {
  constructor(
    private readonly platform: Platform,
    private readonly parts: OpenApiParts,
  ) {}

  async review(person: Person, input: Input, id?: string | null): Promise<Review> {
    return check(person, id ? orKept(input, await this.#stored(person, id)) : input);
  }

  /** Its tools are accepted at once, since the owner has just chosen each of them. */
  async create(person: Person, input: Input): Promise<ToolConnection> {
    const { connections, definitions } = this.parts;
    const { id } = await connections.create(person, {
      ...planService(input),
      alsoStore: await this.#routes(person, input),
    });
    await definitions.refresh(person, id);
    const offered = await definitions.list({ connectionId: id });
    return definitions.accept(
      person,
      id,
      offered.map(({ name, digest }) => ({ name, digest: digest! })),
    );
  }

  async update(
    person: Person,
    id: string,
    input: Input,
    { confirmName, guards }: { confirmName?: string | null; guards: UpdateGuards },
  ): Promise<ToolConnection> {
    const keepsRoutes = typeof (input.document ?? input.whitelist) !== 'string';
    const storeRoutes = keepsRoutes
      ? undefined
      : await this.#routes(person, orKept(input, await this.#stored(person, id)), confirmName);
    const storeWithoutSecret: ConnectionPlan['alsoStore'] = async (tx, connection, before) => {
      await deleteCredential(tx, connection.id, CLIENT_SECRET);
      await storeRoutes?.(tx, connection, before);
    };
    const alsoStore = input.removeClientCredentials ? storeWithoutSecret : storeRoutes;
    await this.parts.connections.update<OpenApiOptions>(person, { id, kind: 'OPENAPI', guards }, (stored) => {
      const plan = planService(input, stored);
      assertSamePrefix(stored.name, plan.name);
      return { ...plan, alsoStore };
    });
    return this.parts.definitions.refresh(person, id);
  }

  #stored(person: Person, id: string): Promise<Input> {
    const { database, cipher } = this.platform;
    return database.read(async (em) => {
      const { id: connectionId, kind } = await findConnection(em, person, id);
      const source = await findSource(em, connectionId);
      if (!source) throw badInput(`This is a ${kind} connection, which has no OpenAPI document.`);
      return JSON.parse(cipher.open(source.sealedTexts, openapiContext(connectionId))) as Input;
    });
  }

  /** Checks a document and its whitelist, and gives the step that stores them. */
  async #routes(
    person: Person,
    input: Input,
    confirmName?: string | null,
  ): Promise<ConnectionPlan['alsoStore']> {
    const { cipher, masking } = this.platform;
    const { manifests, acceptance } = this.parts;
    const review = await check(person, input);
    assertAcceptable(review);
    const texts = JSON.stringify({ document: input.document, whitelist: input.whitelist });
    const tools = JSON.stringify(await masking.json(review.tools, []));
    const entries = review.routes
      .flatMap((route) => route.entries)
      .map(({ toolName, category, cost }) => ({ pattern: toolName, category, cost: cost ?? 0 }));
    return async (tx, connection, before) => {
      const { id: connectionId, name } = connection;
      const sealedTexts = cipher.seal(texts, openapiContext(connectionId));
      await saveSource(tx, { connectionId, sealedTexts, tools });
      await manifests.store(tx, person, connection, name, entries);
      await acceptance.takeEffect(tx, person, before, confirmName);
    };
  }
}
