import { Field, Float, ID, InputType, Int } from 'type-graphql';
import { LIFETIME_MINUTES } from '../../actions/holds/approvals/deadline.ts';
import { badInput } from '../../platform/errors.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { CategoryEnum } from '../../platform/graphql/enums.ts';
import { readInteger, readList, readName, readOptionalName } from '../../platform/input.ts';
import type { PolicyTerms } from '../../policy/approval-policies.ts';
import type { Category } from '../../policy/categories.ts';
import { readField, readToolGlobs } from '../../policy/typed-values.ts';
import { readEntries } from '../../settings/typed-input.ts';

const MAX_APPROVALS = 20;
const MAX_PEOPLE = 200;

export const ABOUT: Record<keyof PolicyTerms, string> = {
  name: 'Shown on each action that it covers.',
  category: 'If set, it covers only calls in this category, by their tool or their arguments.',
  tools: 'Names or globs of the tools that it covers. With none, it covers every tool.',
  agentId: "If set, it covers only this agent's calls.",
  aboveAmount: 'If set, it covers only calls whose amount is larger, missing or not a plain number.',
  amountField: 'Dotted paths to the amount in the payload, with commas between them. `amount` by default.',
  approvals: `How many different people must approve, from 1 to ${MAX_APPROVALS}.`,
  approverIds: 'The members whose approvals count. With none, every approver and owner counts.',
  allowEdits: 'Whether an approver may edit the payload. True by default.',
  remindAfterMinutes: 'How long an action waits before those who are awaited are reminded.',
  escalateAfterMinutes: 'How long an action waits before it also goes to `escalateToIds`.',
  escalateToIds: 'The members who are then told, and whose approvals count from then on.',
  deadlineMinutes: 'How long an action may wait for its approvals. It then expires and never runs.',
};

@InputType(doc('An approval policy to store.'))
export class ApprovalPolicyInput {
  @Field(() => String, doc(ABOUT.name)) name!: string;
  @Field(() => CategoryEnum, maybe(ABOUT.category)) category?: Category | null;
  @Field(() => [String], maybe(ABOUT.tools)) tools?: string[] | null;
  @Field(() => ID, maybe(ABOUT.agentId)) agentId?: string | null;
  @Field(() => Float, maybe(ABOUT.aboveAmount)) aboveAmount?: number | null;
  @Field(() => String, maybe(ABOUT.amountField)) amountField?: string | null;
  @Field(() => Int, doc(ABOUT.approvals)) approvals!: number;
  @Field(() => [ID], maybe(ABOUT.approverIds)) approverIds?: string[] | null;
  @Field(() => Boolean, maybe(ABOUT.allowEdits)) allowEdits?: boolean | null;
  @Field(() => Int, maybe(ABOUT.remindAfterMinutes)) remindAfterMinutes?: number | null;
  @Field(() => Int, maybe(ABOUT.escalateAfterMinutes)) escalateAfterMinutes?: number | null;
  @Field(() => [ID], maybe(ABOUT.escalateToIds)) escalateToIds?: string[] | null;
  @Field(() => Int, maybe(ABOUT.deadlineMinutes)) deadlineMinutes?: number | null;
}

const STEPS = ['remindAfterMinutes', 'escalateAfterMinutes', 'deadlineMinutes'] as const;

function readMinutes(input: ApprovalPolicyInput, field: (typeof STEPS)[number]): number | null {
  const minutes = input[field] ?? null;
  return minutes === null ? null : readInteger(minutes, field, 1, LIFETIME_MINUTES);
}

const readPeople = (input: ApprovalPolicyInput, field: 'approverIds' | 'escalateToIds') => [
  ...new Set(readList(input[field] ?? [], field, MAX_PEOPLE).map((id) => readName(id, field))),
];

function assertCoherent(terms: PolicyTerms): void {
  const { aboveAmount, approvals, approverIds, escalateToIds, escalateAfterMinutes } = terms;
  if (aboveAmount !== null && aboveAmount < 0) throw badInput('aboveAmount must be 0 or more.');
  if ((escalateAfterMinutes === null) !== (escalateToIds.length === 0))
    throw badInput('Give both escalateAfterMinutes and escalateToIds, or neither.');
  const named = new Set([...approverIds, ...escalateToIds]).size;
  if (approverIds.length > 0 && named < approvals) {
    throw badInput(
      `Nobody could satisfy this policy: it needs ${approvals} approvals and names only ${named}. Name more people, or ask for fewer approvals.`,
    );
  }
  const steps = STEPS.filter((step) => terms[step] !== null);
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1];
    if (next && terms[step]! >= terms[next]!) throw badInput(`${step} must be less than ${next}.`);
  }
}

export function readPolicy(input: ApprovalPolicyInput): PolicyTerms {
  const [amountField] = readEntries(readField, [input.amountField?.trim() || 'amount'], 'amountField');
  const terms = {
    name: readName(input.name, 'name'),
    category: input.category ?? null,
    tools: readEntries(readToolGlobs, input.tools ?? [], 'tools'),
    agentId: readOptionalName(input.agentId, 'agentId'),
    aboveAmount: input.aboveAmount ?? null,
    amountField: amountField!,
    approvals: readInteger(input.approvals, 'approvals', 1, MAX_APPROVALS),
    approverIds: readPeople(input, 'approverIds'),
    allowEdits: input.allowEdits ?? true,
    remindAfterMinutes: readMinutes(input, 'remindAfterMinutes'),
    escalateAfterMinutes: readMinutes(input, 'escalateAfterMinutes'),
    escalateToIds: readPeople(input, 'escalateToIds'),
    deadlineMinutes: readMinutes(input, 'deadlineMinutes'),
  };
  assertCoherent(terms);
  return terms;
}
