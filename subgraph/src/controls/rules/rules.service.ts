import type { Reach } from '../../callers/caller.ts';
import type { Person } from '../../callers/person.ts';
import { recordActivity } from '../../record/activity/record-activity.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { badInput, notFound } from '../../platform/errors.ts';
import { isUuid, readName } from '../../platform/input.ts';
import type { Platform } from '../../platform/platform.ts';
import { needsField, type Rule } from '../../policy/rules.ts';
import { readField, readToolGlobs, RULE_VALUE_READERS } from '../../policy/typed-values.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { readEntries } from '../../settings/typed-input.ts';
import { assertVersion } from '../../platform/versions.ts';
import { describeRule, SafetyRule } from './safety-rule.entity.ts';

export const MAX_RULES = 200;

export function readRule(input: Rule) {
  const { kind, effect } = input;
  const values = readEntries(RULE_VALUE_READERS[kind], input.values, 'values');
  const maxAmount = input.maxAmount ?? null;
  if (kind === 'MAX_AMOUNT' && (maxAmount === null || maxAmount < 0 || values.length > 0)) {
    throw badInput('A MAX_AMOUNT rule takes a maxAmount of 0 or more, and no values.');
  }
  if (kind !== 'MAX_AMOUNT' && (maxAmount !== null || values.length === 0)) {
    throw badInput(`A ${kind} rule takes at least one entry in values, and no maxAmount.`);
  }
  if (values.length > 0 && values.every((value) => value.startsWith('!')))
    throw badInput('values holds only exceptions. Add what they are exceptions to, such as * or .env*.');
  const name = readName(input.name, 'name');
  const tools = readName(readEntries(readToolGlobs, [input.tools], 'tools').join(', '), 'tools', 4000);
  const [field = ''] = input.field.trim() ? readEntries(readField, [input.field], 'field') : [];
  if (field === '' && needsField(kind))
    throw badInput(`A ${kind} rule needs a field. Only command and path rules can do without one.`);
  return { name, kind, effect, tools, category: input.category ?? null, field, values, maxAmount };
}

async function findRule(tx: Transaction, { workspaceId }: Person, id: string): Promise<SafetyRule> {
  const rule = isUuid(id) && (await tx.em.findOne(SafetyRule, { workspaceId, id }));
  if (!rule) throw notFound('rule');
  return rule;
}

export class RulesService {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
  ) {}

  list({ workspaceId }: Reach): Promise<SafetyRule[]> {
    return this.platform.database.read((em) =>
      em.find(SafetyRule, { workspaceId }, { orderBy: { id: 'asc' } }),
    );
  }

  set(
    person: Person,
    id: string | null | undefined,
    input: Rule,
    expectedVersion?: string | null,
  ): Promise<SafetyRule> {
    return this.settings.change(person, (tx) => this.setWithin(tx, person, id, input, expectedVersion));
  }

  async setWithin(
    tx: Transaction,
    person: Person,
    id: string | null | undefined,
    input: Rule,
    expectedVersion?: string | null,
  ): Promise<SafetyRule> {
    const after = readRule(input);
    const existing = typeof id === 'string' ? await findRule(tx, person, id) : null;
    assertVersion(expectedVersion, existing?.version);
    if (!existing && (await tx.em.count(SafetyRule, { workspaceId: person.workspaceId })) >= MAX_RULES)
      throw badInput(`A workspace has a limit of ${MAX_RULES} rules.`);
    const before = existing && describeRule(existing);
    const rule = Object.assign(existing ?? tx.insert(SafetyRule, { workspaceId: person.workspaceId }), after);
    const summary = `${existing ? 'Changed' : 'Added'} the rule "${rule.name}".`;
    recordActivity(tx, person, { kind: 'RULE_SET', subjectId: rule.id, summary, before, after });
    return rule;
  }

  remove(person: Person, id: string): Promise<boolean> {
    return this.settings.change(person, (tx) => this.removeWithin(tx, person, id));
  }

  async removeWithin(tx: Transaction, person: Person, id: string): Promise<boolean> {
    const rule = await findRule(tx, person, id);
    tx.em.remove(rule);
    const summary = `Removed the rule "${rule.name}".`;
    recordActivity(tx, person, {
      kind: 'RULE_REMOVED',
      subjectId: id,
      summary,
      before: describeRule(rule),
    });
    return true;
  }
}
