import canonicalize from 'canonicalize';
import type { PolicyTerms } from '../../policy/approval-policies.ts';
import { LADDER, LADDER_CATEGORIES } from '../../policy/categories.ts';
import type { ToolEntry } from '../../policy/classification.ts';
import { LIST_ROLES, SINGLE_ROLES } from '../../policy/roles.ts';
import type { Rule } from '../../policy/rules.ts';
import { isAbove } from '../../policy/rungs.ts';
import type { StoredRungs } from '../../policy/settings.ts';
import type { Terms } from '../permissions/terms.ts';
import type { Entry, List } from './format.ts';

// Between the file's entries and the values that the services take. The keys are in the order in which they are printed.

/** Equal for equal settings, whatever the order of their keys. */
export const contentOf = (value: object): string => canonicalize(value)!;

/** An agent's rung at the ceiling narrows nothing, so the file leaves it out. */
export const narrowings = (rungs: StoredRungs): Entry<'agents'>['ladder'] =>
  Object.fromEntries(
    LADDER_CATEGORIES.flatMap((category) => {
      const rung = rungs[category];
      return rung && isAbove(LADDER[category].ceiling, rung) ? [[category, rung]] : [];
    }),
  );

/** An agent as it is when it has only registered itself. */
export const plainAgent = (id: string, name?: string): Entry<'agents'> => ({
  id,
  name,
  requireApproval: false,
  ladder: {},
  grants: { allow: [], deny: [] },
});

export const toolEntry = ({
  pattern,
  category,
  cost,
  roles,
}: ToolEntry): Entry<'manifests'>['tools'][number] => ({
  tool: pattern,
  category,
  cost,
  roles: Object.fromEntries(
    [...SINGLE_ROLES, ...LIST_ROLES].flatMap((role) => (roles?.[role]?.length ? [[role, roles[role]]] : [])),
  ),
});

export const toolOf = ({ tool, category, cost, roles }: Entry<'classifications'>): ToolEntry => ({
  pattern: tool,
  category,
  cost,
  ...(Object.keys(roles).length > 0 && { roles }),
});

export const ruleEntry = (rule: Rule): Entry<'rules'> => ({
  name: rule.name,
  kind: rule.kind,
  effect: rule.effect,
  tools: (rule.tools.trim() || '*').split(', '),
  category: rule.category ?? undefined,
  field: rule.field,
  values: [...rule.values],
  maxAmount: rule.maxAmount ?? undefined,
});

export const ruleOf = (entry: Entry<'rules'>): Rule => ({
  ...entry,
  tools: entry.tools.join(', '),
  category: entry.category ?? null,
  maxAmount: entry.maxAmount ?? null,
});

export const permissionEntry = (terms: Terms): Entry<'permissions'> => ({
  agent: terms.agentId ?? undefined,
  preset: terms.preset ?? undefined,
  command: terms.command ?? undefined,
  tool: terms.tool ?? undefined,
  expiresAt: terms.expiresAt?.toISOString(),
  maxUses: terms.maxUses ?? undefined,
});

export const permissionOf = (entry: Entry<'permissions'>): Terms => ({
  agentId: entry.agent ?? null,
  preset: entry.preset ?? null,
  command: entry.command ?? null,
  tool: entry.tool ?? null,
  runId: null,
  expiresAt: entry.expiresAt ? new Date(entry.expiresAt) : null,
  maxUses: entry.maxUses ?? null,
});

export const policyEntry = (
  terms: PolicyTerms,
  emailOf: (id: string) => string,
): Entry<'approvalPolicies'> => ({
  name: terms.name,
  category: terms.category ?? undefined,
  tools: terms.tools,
  agent: terms.agentId ?? undefined,
  aboveAmount: terms.aboveAmount ?? undefined,
  amountField: terms.amountField === 'amount' ? undefined : terms.amountField,
  approvals: terms.approvals,
  approvers: terms.approverIds.map(emailOf).toSorted(),
  allowEdits: terms.allowEdits,
  remindAfterMinutes: terms.remindAfterMinutes ?? undefined,
  escalateAfterMinutes: terms.escalateAfterMinutes ?? undefined,
  escalateTo: terms.escalateToIds.map(emailOf).toSorted(),
  deadlineMinutes: terms.deadlineMinutes ?? undefined,
});

export const policyOf = (
  { agent, approvers, escalateTo, ...rest }: Entry<'approvalPolicies'>,
  idOf: (email: string) => string,
) => ({ ...rest, agentId: agent, approverIds: approvers.map(idOf), escalateToIds: escalateTo.map(idOf) });

const words = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(', ');

/** What an entry is called in a diff, and by which an old and a new one are paired. */
export const NAME_OF: { [Name in List]: (entry: Entry<Name>) => string } = {
  agents: ({ id }) => id,
  manifests: ({ name }) => name,
  classifications: ({ tool }) => tool,
  rules: ({ name }) => name,
  caps: ({ agent, category, unit, period }) =>
    words(`${unit}/${period}`.toLowerCase(), category, agent && `agent ${agent}`),
  permissions: ({ agent, preset, command, tool }) => words(preset, command, tool, agent && `agent ${agent}`),
  approvalPolicies: ({ name }) => name,
};

/** Compares by code unit, so that no locale changes the order. */
export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
