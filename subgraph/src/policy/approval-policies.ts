import type { Category } from './categories.ts';
import { textMatcher } from './glob.ts';
import { maxAmount } from './rules/amount.ts';
import { tidy } from './rules/check.ts';

/** Who must approve the holds that it covers, and by when. It never makes an action wait that would not. */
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
}

export function compilePolicy(policy: PolicyTerms & { id: string }): CompiledPolicy {
  const { agentId, category, tools, aboveAmount, amountField } = policy;
  const coversTool = textMatcher(tools.length > 0 ? tools : ['*'], { ignoreCase: true });
  const breach = maxAmount({ fields: tidy(amountField.split(',')), values: [], maxAmount: aboveAmount });
  return {
    ...policy,
    coversCall: (call) =>
      (agentId === null || agentId === call.agentId) &&
      (category === null || call.categories.includes(category)) &&
      coversTool(call.tool),
    coversPayload: (payload) => aboveAmount === null || breach(payload) !== null,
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

/** The shortest deadline of these policies, in minutes. */
export function deadlineOf(policies: readonly PolicyTerms[]): number | null {
  const deadlines = policies.flatMap(({ deadlineMinutes }) => deadlineMinutes ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}
