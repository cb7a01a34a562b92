import { Field, InputType } from 'type-graphql';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { ToolConnection } from '../connections/tool-connection.entity.ts';
import type { EscalationsService } from '../../record/escalations/escalations.service.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, notFound } from '../../platform/errors.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { readList } from '../../platform/input.ts';
import { CATEGORIES, type Category } from '../../policy/categories.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import type { Snapshot } from '../../settings/snapshot.ts';
import { confirmReclassification } from '../classification/reclassification.ts';
import type { ToolClassification } from '../classification/tool-classification.entity.ts';
import { insertClassification, listClassifications } from '../classification/tool-classification.store.ts';
import { reportDefinitions } from './pins.ts';
import type { ToolDefinition } from './tool-definition.entity.ts';
import { listDefinitions } from './tool-definition.store.ts';

@InputType(doc('A tool definition that an owner has read.'))
export class ToolAcceptanceInput {
  @Field(() => String, doc('The name that agents call it by.')) name!: string;
  @Field(() => String, doc('The digest of the definition that was shown.')) digest!: string;
  @Field(() => CategoryEnum, maybe('Also classifies it, as `classifyTool` would.'))
  category?: Category | null;
}

/** The steps that accepting definitions and accepting a manifest share. Both run inside `settings.change`. */
export class Acceptance {
  constructor(
    private readonly settings: SettingsService,
    private readonly escalations: EscalationsService,
  ) {}

  async pin(tx: Transaction, person: Person, connection: ToolConnection, seen: ToolAcceptanceInput[]) {
    const { id: connectionId, workspaceId } = connection;
    const rows = await listDefinitions(tx.em, { connectionId });
    const classified = await listClassifications(tx.em, workspaceId);
    const classifications = new Map(classified.map((one) => [one.pattern, one]));
    const accepted: ToolDefinition[] = [];
    for (const { name, digest, category } of readList(seen, 'tools', 1000)) {
      const row = rows.find((tool) => tool.name === name.trim());
      if (!row) throw notFound('tool on this connection');
      if (row.digest !== digest)
        throw new ApiError('DIGEST_MISMATCH', `${row.name} has changed since you saw it. Read it again.`);
      if (row.status !== 'ACCEPTED') accepted.push(row);
      Object.assign(row, { acceptedDigest: digest, acceptedText: row.offeredText });
      const existing = classifications.get(row.name);
      const classification = category ? classify(tx, person, row.name, category, existing) : existing;
      if (!classification) continue;
      // A classification ends with its connection, so a later one of the same name inherits nothing.
      classification.connectionId ??= connectionId;
      classifications.set(row.name, classification);
    }
    if (accepted.length === 0) return;
    // The change was reported when it was listed, but a replica with an older snapshot may have made a hold since.
    await reportDefinitions(tx, workspaceId, accepted);
    recordActivity(tx, person, {
      kind: 'TOOLS_ACCEPTED',
      subjectId: connectionId,
      summary: `Accepted tools of "${connection.name}": ${accepted.map(({ sourceName }) => sourceName).join(', ')}.`,
      after: Object.fromEntries(accepted.map(({ name, digest }) => [name, digest])),
    });
    if (rows.every(({ status }) => status === 'ACCEPTED' || status === 'REMOVED'))
      await this.escalations.resolveKind(tx, person, 'TOOLS_CHANGED', (id) => id === connectionId);
  }

  async takeEffect(tx: Transaction, person: Person, before: Snapshot, confirmName?: string | null) {
    const after = await this.settings.reread(tx, person.workspaceId);
    confirmReclassification(before, after, confirmName);
    await this.escalations.resolveClassified(tx, person, (name) => after.classify(name) !== null);
  }
}

function classify(
  tx: Transaction,
  person: Person,
  pattern: string,
  category: Category,
  existing: ToolClassification | undefined,
): ToolClassification {
  if (existing?.category === category) return existing;
  recordActivity(tx, person, {
    kind: 'TOOL_CLASSIFIED',
    subjectId: pattern,
    summary: `Classified ${pattern} as "${CATEGORIES[category].name}".`,
    before: existing ? { pattern, category: existing.category } : null,
    after: { pattern, category },
  });
  if (existing) return Object.assign(existing, { category });
  const { workspaceId } = person;
  return insertClassification(tx, {
    workspaceId,
    pattern,
    category,
    cost: 0,
    roles: null,
    connectionId: null,
  });
}
