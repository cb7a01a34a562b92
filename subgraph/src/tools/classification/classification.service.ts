import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import { connectedToolName } from '../definitions/tool-names.ts';
import type { ConnectionKinds } from '../connections/connection-kinds.ts';
import { assertLossConfirmed, type ConnectionLossInput } from '../connections/connection-loss.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import { findConnection } from '../connections/tool-connection.store.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import { countOpenHolds, discardOpenHolds } from '../../actions/holds/lifecycle.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { readInteger, readList, readName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { CATEGORIES, type Category } from '../../policy/categories.ts';
import { compileClassifier } from '../../policy/classification.ts';
import { isGlob } from '../../policy/glob.ts';
import { decidingRung } from '../../policy/ladder.ts';
import type { ToolRoles } from '../../policy/roles.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { readToolPattern } from '../../settings/typed-input.ts';
import { assertVersion } from '../../platform/versions.ts';
import { readRoles } from '../manifests/argument-roles.ts';
import { confirmReclassification } from './reclassification.ts';
import type { ToolClassification } from './tool-classification.entity.ts';
import {
  deleteClassification,
  findClassification,
  insertClassification,
  listClassifications,
} from './tool-classification.store.ts';
import type { ToolOverride } from './tool-override.type.ts';

export interface Confirmations {
  confirmName?: string | null;
  confirmLoss?: ConnectionLossInput | null;
}

interface ClassifyInput extends Confirmations {
  pattern: string;
  category: Category;
  connectionId?: string | null;
  cost?: number | null;
  roles?: ToolRoles | null;
  expectedVersion?: string | null;
}

const describe = ({ pattern, category, cost, connectionId, roles }: ToolClassification) => ({
  pattern,
  category,
  cost,
  connectionId,
  ...(roles && { roles }),
});

function refuseToMove(what: string, fixed: Category | undefined, category: Category): void {
  if (fixed && fixed !== category)
    throw badInput(`${what} is always "${CATEGORIES[fixed].name}", and cannot be reclassified.`);
}

/** The connection that offers a tool by itself. No classification can hand such a tool to the agent. */
export function offeredBy({ routes, classificationSources }: Snapshot, tool: string): string | null {
  const route = routes.get(tool);
  const isBuiltIn = classificationSources.builtIn.some(({ pattern }) => pattern === tool);
  return route && (route.definition || isBuiltIn) ? route.connectionId : null;
}

export function assertRouted(
  { routes }: Snapshot,
  tool: string,
  connectionId: string | null | undefined,
): void {
  if (connectionId && routes.get(tool)?.connectionId !== connectionId.toLowerCase())
    throw badInput(`${tool} belongs to another connection. Choose another name.`);
}

export class ClassificationService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
    private readonly kinds: ConnectionKinds,
    /** The names of Handrail's own MCP tools, which no connection may take. */
    private readonly reservedNames: readonly string[],
  ) {}

  list({ workspaceId }: Reach): Promise<ToolClassification[]> {
    return this.platform.database.read((em) => listClassifications(em, workspaceId));
  }

  /** Of the tools that a connection of this name has or would have, those whose manifest an owner has overruled. */
  async overrides(
    { workspaceId }: Reach,
    connectionName: string,
    toolNames: string[],
  ): Promise<ToolOverride[]> {
    const settings = await this.platform.database.transaction((tx) => this.settings.reread(tx, workspaceId));
    const byOwners = compileClassifier({ ...settings.classificationSources, builtIn: [], manifests: [] });
    return readList(toolNames, 'toolNames', 1000).flatMap((toolName) => {
      const name = connectedToolName(connectionName.trim(), toolName.trim());
      const found = byOwners(name);
      const deciding = found && decidingRung(settings, found.categories, null);
      return deciding
        ? { toolName, name, category: deciding.category, rung: deciding.rung, cost: found.cost }
        : [];
    });
  }

  async classify(person: Person, input: ClassifyInput): Promise<ToolClassification> {
    await this.escalations.buffer.flush();
    return this.settings.change(person, async (tx, settings) => {
      const row = await this.store(tx, person, settings, input);
      await this.takeEffect(tx, person, settings, [{ ...input, pattern: row.pattern }], input);
      return row;
    });
  }

  unclassify(person: Person, typedPattern: string, confirmed: Confirmations): Promise<boolean> {
    const pattern = readName(typedPattern, 'pattern');
    return this.settings.change(person, async (tx, settings) => {
      await this.drop(tx, person, pattern);
      await this.takeEffect(tx, person, settings, [{ pattern }], confirmed);
      return true;
    });
  }

  /** Throws unless the tool may have this category and this connection. */
  check(settings: Snapshot, pattern: string, category: Category, connection: ToolConnection | null): void {
    if (connection && isGlob(pattern))
      throw badInput('A tool with a connection needs an exact name, not a glob.');
    if (connection && this.reservedNames.includes(pattern))
      throw badInput(`${pattern} is one of Handrail's own tools. Choose another name.`);
    const kind = connection && this.kinds.of(connection);
    refuseToMove('What this connection does', kind?.category, category);
    if (connection && kind?.listTools && settings.routes.get(pattern)?.connectionId !== connection.id)
      throw badInput(`"${connection.name}" lists its own tools, and ${pattern} is not one of them.`);
    const builtIn = settings.classificationSources.builtIn.find((tool) => tool.pattern === pattern);
    refuseToMove(pattern, builtIn?.category, category);
  }

  /** Call it inside `settings.change`, and follow it with `takeEffect`. */
  async store(
    tx: Transaction,
    person: Person,
    settings: Snapshot,
    input: ClassifyInput,
  ): Promise<ToolClassification> {
    const { workspaceId } = person;
    const { category } = input;
    const pattern = readToolPattern(input.pattern);
    const cost = readInteger(input.cost ?? 0, 'cost');
    const declared = input.roles && readRoles(input.roles, 'roles');
    const connection = input.connectionId ? await findConnection(tx.em, person, input.connectionId) : null;
    this.check(settings, pattern, category, connection);

    const existing = await findClassification(tx, workspaceId, pattern);
    assertVersion(input.expectedVersion, existing?.version);
    const before = existing && describe(existing);
    const roles = input.roles ? (declared ?? null) : (existing?.roles ?? null);
    const fields = { category, cost, roles, connectionId: connection?.id ?? offeredBy(settings, pattern) };
    const row = existing
      ? Object.assign(existing, fields)
      : insertClassification(tx, { workspaceId, pattern, ...fields });
    const summary = `Classified ${pattern} as "${CATEGORIES[category].name}".`;
    recordActivity(tx, person, {
      kind: 'TOOL_CLASSIFIED',
      subjectId: pattern,
      summary,
      before,
      after: describe(row),
    });
    return row;
  }

  /** Call it as `store` is called. */
  async drop(tx: Transaction, person: Person, pattern: string): Promise<void> {
    const row = await findClassification(tx, person.workspaceId, pattern);
    if (!row) throw notFound('classification');
    deleteClassification(tx, row);
    const summary = `Removed the classification of ${pattern}.`;
    recordActivity(tx, person, {
      kind: 'TOOL_UNCLASSIFIED',
      subjectId: pattern,
      summary,
      before: describe(row),
    });
  }

  /** Asks for the confirmations that the changes since `before` need, and discards the holds of tools that have moved. */
  async takeEffect(
    tx: Transaction,
    person: Person,
    before: Snapshot,
    changed: readonly Pick<ClassifyInput, 'pattern' | 'connectionId'>[],
    { confirmName, confirmLoss }: Confirmations,
  ): Promise<void> {
    const { workspaceId } = person;
    const after = await this.settings.reread(tx, workspaceId);
    confirmReclassification(before, after, confirmName);
    const moved = [];
    let heldActions = 0;
    for (const { pattern: tool, connectionId } of changed) {
      assertRouted(after, tool, connectionId);
      if (before.routes.get(tool)?.connectionId === after.routes.get(tool)?.connectionId) continue;
      moved.push(tool);
      heldActions += await countOpenHolds(tx, { workspaceId, tool });
    }
    assertLossConfirmed({ credentials: 0, heldActions }, confirmLoss);
    for (const tool of moved)
      await discardOpenHolds(tx, { workspaceId, tool }, `${tool} was pointed somewhere else.`);
    await this.escalations.resolveClassified(tx, person, (name) => after.classify(name) !== null);
  }
}
