import type { Category } from './categories.ts';
import { fieldValues } from './field-values.ts';
import { textMatcher } from './glob.ts';
import { maxAmount } from './rules/amount.ts';
import { tidy } from './rules/check.ts';

/** Who must approve the holds that it covers, and by when. */
export interface PolicyTerms {
  name: string;
  category: Category | null;
  /** Globs over tool names. With none, it covers every tool. */
  tools: string[];
  agentId: string | null;
  aboveAmount: number | null;
  /** Dotted paths into the payload, with commas between them. */
  amountField: string;
  approvals: number;
  /** With none, everyone who may approve counts. */
  approverIds: string[];
  allowEdits: boolean;
  remindAfterMinutes: number | null;
  escalateAfterMinutes: number | null;
  escalateToIds: string[];
  deadlineMinutes: number | null;
}

interface Call {
  agentId: string;
  tool: string;
  categories: readonly Category[];
}

export interface CompiledPolicy extends PolicyTerms {
  id: string;
  coversCall(call: Call): boolean;
  /** An amount that is missing or cannot be read counts as above. */
  coversPayload(payload: unknown): boolean;
  /** Whether a call that it covers must wait even on Auto. */
  holds(payload: unknown): boolean;
}

/**
 * Tools or an amount single out calls, as a rule does, so those wait whatever their rung. A category or an agent
 * alone is what the ladder already speaks of, so such a policy only says who decides.
 */
export const singlesOutCalls = ({
  tools,
  aboveAmount,
}: Pick<PolicyTerms, 'tools' | 'aboveAmount'>): boolean => tools.length > 0 || aboveAmount !== null;

export function compilePolicy(policy: PolicyTerms & { id: string }): CompiledPolicy {
  const { agentId, category, tools, aboveAmount, amountField } = policy;
  const coversTool = textMatcher(tools.length > 0 ? tools : ['*'], { ignoreCase: true });
  const fields = tidy(amountField.split(','));
  const breach = maxAmount({ fields, values: [], maxAmount: aboveAmount });
  const readers = fields.map((field) => fieldValues(field));
  const hasAmount = (payload: unknown) =>
    readers.some((read) => read(payload).some((value) => value !== undefined && value !== null));
  return {
    ...policy,
    coversCall: (call) =>
      (agentId === null || agentId === call.agentId) &&
      (category === null || call.categories.includes(category)) &&
      coversTool(call.tool),
    coversPayload: (payload) => aboveAmount === null || breach(payload) !== null,
    // Where no tool is named, most calls have nothing to do with amounts, and a search should not wait for lack of one.
    holds: (payload) => tools.length > 0 || (aboveAmount !== null && hasAmount(payload)),
  };
}

export const policiesCovering = (
  { approvalPolicies = [] }: { approvalPolicies?: readonly CompiledPolicy[] },
  { agentId, tool, payload }: Omit<Call, 'categories'> & { payload: unknown },
  categories: readonly Category[],
): CompiledPolicy[] =>
  approvalPolicies.filter(
    (policy) => policy.coversCall({ agentId, tool, categories }) && policy.coversPayload(payload),
  );

/** Whose approvals count at first under these policies. Null if anyone's may. */
export const namedApprovers = (policies: readonly PolicyTerms[]): string[] | null =>
  policies.length > 0 && policies.every(({ approverIds }) => approverIds.length > 0)
    ? [...new Set(policies.flatMap(({ approverIds }) => approverIds))].toSorted()
    : null;

/** The shortest deadline of these policies, in minutes. */
export function deadlineOf(policies: readonly PolicyTerms[]): number | null {
  const deadlines = policies.flatMap(({ deadlineMinutes }) => deadlineMinutes ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}
