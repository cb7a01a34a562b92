import type { Person } from '../../../callers/person.ts';
import type { Acceptance } from '../../definitions/acceptance.ts';
import type { DefinitionsService } from '../../definitions/definitions.service.ts';
import { assertSamePrefix } from '../../definitions/tool-names.ts';
import type { UpdateGuards } from '../../connections/connection-loss.ts';
import {
  addressOf,
  departureFrom,
  type ConnectionPlan,
  type StoredConnection,
} from '../../connections/connection-plan.ts';
import type { ConnectionsService } from '../../connections/connections.service.ts';
import { readHeaders } from '../../connections/headers.ts';
import { findConnection } from '../../connections/tool-connection.store.ts';
import { readAddress } from '../../connections/shown-address.ts';
import type { ToolConnection } from '../../connections/tool-connection.entity.ts';
import type { ManifestsService } from '../../manifests/manifests.service.ts';
import { ApiError, badInput } from '../../../platform/errors.ts';
import { readName } from '../../../platform/input.ts';
import type { Platform } from '../../../platform/platform.ts';
import { publicAddress } from '../../connections/secrets.ts';
import { reviewSurface, UnreadableError, type Review } from './check/review.ts';
import type { OpenApiOptions } from './openapi.kind.ts';
import { openapiContext } from './openapi-source.entity.ts';
import { findSource, saveSource } from './openapi-source.store.ts';
import type { OpenApiConnectionInput } from './openapi.types.ts';

type Input = OpenApiConnectionInput;

const SHOWN_VIOLATIONS = 5;

export interface OpenApiParts {
  connections: ConnectionsService;
  definitions: DefinitionsService;
  manifests: ManifestsService;
  acceptance: Acceptance;
}

function readBaseUrl(address: string): string {
  const { origin, pathname, search, hash } = new URL(address);
  if (search || hash) throw badInput('baseUrl cannot have a query or a fragment. Send a key as a header.');
  return origin + pathname.replace(/\/+$/, '');
}

function planService(input: Input, stored?: StoredConnection<OpenApiOptions>): ConnectionPlan {
  const address = stored && addressOf(stored, stored.options.baseUrl);
  const baseUrl = readBaseUrl(readAddress(input.baseUrl, 'baseUrl', address));
  return {
    kind: 'OPENAPI',
    name: readName(input.name ?? stored?.name ?? '', 'name', 60),
    destination: publicAddress(baseUrl),
    options: { baseUrl } satisfies OpenApiOptions,
    credentials: readHeaders(input.headers),
    departure: address && departureFrom(address, baseUrl),
    idempotent: input.idempotent ?? stored?.idempotent ?? false,
    tools: [],
  };
}

function check({ document, whitelist }: Input): Promise<Review> {
  if (!document?.trim()) throw badInput('document cannot be empty.');
  return reviewSurface(document, whitelist ?? '[]').catch((error: unknown) => {
    throw error instanceof UnreadableError ? badInput(error.message) : error;
  });
}

function assertAcceptable({ violations, warnings, tools }: Review): void {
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
  throw new ApiError('BAD_USER_INPUT', message.join(' '), { violations });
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
    return check(id ? orKept(input, await this.#stored(person, id)) : input);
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
    const texts = orKept(input, await this.#stored(person, id));
    const keepsRoutes = typeof (input.document ?? input.whitelist) !== 'string';
    const alsoStore = keepsRoutes ? undefined : await this.#routes(person, texts, confirmName);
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
    const review = await check(input);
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
