import { z } from 'zod';
import { CATEGORY_IDS, LADDER_CATEGORIES, type LadderCategory } from '../../policy/categories.ts';
import { RULE_EFFECTS, RULE_KINDS } from '../../policy/rules.ts';
import { RUNGS } from '../../policy/rungs.ts';
import {
  CAP_PERIODS,
  CAP_UNITS,
  MAX_UNDO_DELAY_SECONDS,
  UNCLASSIFIED_POLICIES,
} from '../../policy/settings.ts';

// The form of a settings file. Each message is worded to follow the name of its key.

const mapping = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: ({ code }) =>
      `${code === 'unrecognized_keys' ? 'is not a known key. The keys here are' : 'must hold the keys'} ${Object.keys(shape).join(', ')}`,
  });

/** The file spells a choice in lower case. */
const choice = <Value extends string>(values: readonly Value[]) => {
  const spelled = values.map((value) => value.toLowerCase());
  return z
    .preprocess(
      (typed) => (typeof typed === 'string' ? typed.trim().toLowerCase() : typed),
      z.enum(spelled, `must be one of ${spelled.join(', ')}`),
    )
    .transform((typed) => values[spelled.indexOf(typed)]!);
};

function whole(min: number, max = 2 ** 31 - 1) {
  const message = `must be a whole number from ${min} to ${max}, in digits alone and without quotes`;
  return z.int(message).min(min, message).max(max, message);
}

const text = z.string('must be text. Put quotes around what could be read as something else').trim();
const flag = z.boolean('must be true or false');
const amount = z.number('must be a number, in digits and a point alone');
const list = <Item extends z.ZodType>(item: Item) =>
  z.array(item, 'must be a list. Write [] for an empty one');
const texts = z.preprocess((typed) => (typeof typed === 'string' ? [typed] : typed), list(text));
const category = choice(CATEGORY_IDS);
const rung = choice(RUNGS);

const everyCategory = <Value extends z.ZodType>(value: Value) =>
  mapping(Object.fromEntries(LADDER_CATEGORIES.map((id) => [id, value])) as Record<LadderCategory, Value>);

const roles = mapping({
  shell: text.optional(),
  powershell: text.optional(),
  patch: text.optional(),
  search: text.optional(),
  workdir: text.optional(),
  reads: texts.optional(),
  writes: texts.optional(),
  moves: texts.optional(),
});

const toolKeys = {
  tool: text.describe('An exact name or a glob.'),
  category,
  cost: whole(0).default(0).describe('The least that a call costs, in credits.'),
  roles: roles.default({}).describe('Which of its arguments mean what.'),
};

const agent = mapping({
  id: text,
  name: text.optional().describe('Left out, it keeps the name that it has.'),
  requireApproval: flag.default(false).describe('Caps everything but reads at Ask.'),
  ladder: everyCategory(rung.optional()).default({}).describe("Narrows the workspace's ladder."),
  grants: mapping({ allow: texts.default([]), deny: texts.default([]) }).default({ allow: [], deny: [] }),
});

const rule = mapping({
  name: text,
  kind: choice(RULE_KINDS),
  effect: choice(RULE_EFFECTS).prefault('refuse'),
  tools: texts.default(['*']),
  category: category.optional(),
  field: text.default('').describe('Dotted paths into the payload, with commas between them.'),
  values: texts.default([]),
  maxAmount: amount.optional(),
});

const cap = mapping({
  agent: text.optional(),
  category: category.optional(),
  unit: choice(CAP_UNITS),
  period: choice(CAP_PERIODS),
  limit: whole(0),
});

const permission = mapping({
  agent: text.optional(),
  preset: text.optional(),
  command: text.optional(),
  tool: text.optional(),
  expiresAt: z.iso
    .datetime({ offset: true, error: 'must be a time with its zone, such as 2030-01-31T09:30:00Z' })
    .optional(),
  maxUses: whole(1).optional(),
});

const approvalPolicy = mapping({
  name: text,
  category: category.optional(),
  tools: texts.default([]),
  agent: text.optional(),
  aboveAmount: amount.optional(),
  amountField: text.optional().describe('`amount` if it is left out.'),
  approvals: whole(1),
  approvers: texts.default([]).describe('Email addresses. With none, every approver and owner counts.'),
  allowEdits: flag.default(true),
  remindAfterMinutes: whole(1).optional(),
  escalateAfterMinutes: whole(1).optional(),
  escalateTo: texts.default([]).describe('Email addresses.'),
  deadlineMinutes: whole(1).optional(),
});

/** Every section is required, so that a file which has lost one cannot pass for a wish to empty it. */
export const settingsFile = mapping({
  version: z.literal(1, 'must be the number 1, without quotes'),
  workspace: mapping({
    unclassifiedTools: choice(UNCLASSIFIED_POLICIES),
    undoDelaySeconds: whole(0, MAX_UNDO_DELAY_SECONDS),
    approversMayPause: flag,
  }),
  ladder: everyCategory(rung),
  grants: mapping({ allow: texts.describe('With none, every tool is allowed.'), deny: texts }),
  agents: list(agent),
  manifests: list(mapping({ name: text, tools: list(mapping(toolKeys)) })),
  classifications: list(
    mapping({
      ...toolKeys,
      connection: text.optional().describe('The name of the connection that performs it.'),
    }),
  ),
  rules: list(rule),
  caps: list(cap),
  permissions: list(permission),
  approvalPolicies: list(approvalPolicy),
}).meta({ title: 'Handrail settings', description: 'What `handrail config export` prints.' });

export const jsonSchema = () => z.toJSONSchema(settingsFile, { io: 'input', target: 'draft-7' });

export type SettingsFile = z.output<typeof settingsFile>;

export const LISTS = [
  'agents',
  'manifests',
  'classifications',
  'rules',
  'caps',
  'permissions',
  'approvalPolicies',
] as const;
export type List = (typeof LISTS)[number];
export type Entry<Name extends List> = SettingsFile[Name][number];

/** The keys and positions that lead to a part of the file. */
export type Path = readonly PropertyKey[];
