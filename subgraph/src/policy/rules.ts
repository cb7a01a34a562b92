import type { Category } from './categories.ts';
import type { Classifier } from './classification.ts';
import { textMatcher } from './glob.ts';
import { rememberByName } from './remember.ts';
import { maxAmount } from './rules/amount.ts';
import { protectedBranches } from './rules/branches.ts';
import { tidy, type Check } from './rules/check.ts';
import { protectedCommands } from './rules/commands.ts';
import { protectedPaths } from './rules/paths.ts';
import { recipientDomains } from './rules/recipients.ts';
import { readToolGlobs, RULE_VALUE_READERS, withPlainMeaning } from './typed-values.ts';
import { entryFinder, type EntryFinder } from './rules/matched-entry.ts';

export const RULE_KINDS = [
  'RECIPIENT_DOMAINS',
  'PROTECTED_BRANCHES',
  'PROTECTED_PATHS',
  'PROTECTED_COMMANDS',
  'MAX_AMOUNT',
] as const;
export type RuleKind = (typeof RULE_KINDS)[number];

export const RULE_EFFECTS = ['REFUSE', 'HOLD'] as const;
export type RuleEffect = (typeof RULE_EFFECTS)[number];

export interface Rule {
  name: string;
  kind: RuleKind;
  effect: RuleEffect;
  /** Globs over tool names, with commas between them. A blank text covers every tool. */
  tools: string;
  category: Category | null;
  /** Dotted paths into the payload, with commas between them. If blank, a command or path rule covers what reading finds. */
  field: string;
  values: readonly string[];
  maxAmount: number | null;
}

interface CompiledRule {
  name: string;
  effect: RuleEffect;
  category: Category | null;
  bounds: Record<string, unknown>;
  appliesTo(tool: string, categories: readonly Category[]): boolean;
  check: Check;
  matchedEntry: EntryFinder;
}

const RULE_CHECKS = {
  RECIPIENT_DOMAINS: recipientDomains,
  PROTECTED_BRANCHES: protectedBranches,
  PROTECTED_PATHS: protectedPaths,
  PROTECTED_COMMANDS: protectedCommands,
  MAX_AMOUNT: maxAmount,
};

/** Reading finds only commands and paths, so a rule of another kind must say where to look. */
export const needsField = (kind: RuleKind): boolean =>
  kind !== 'PROTECTED_COMMANDS' && kind !== 'PROTECTED_PATHS';

/** A rule that needs a field and has none refuses for lack of one. */
function fieldsOf({ kind, field }: Rule): string[] {
  const fields = tidy(field.split(','));
  return fields.length > 0 || !needsField(kind) ? fields : [''];
}

export function compileRule(rule: Rule): CompiledRule {
  const tools = withPlainMeaning(readToolGlobs, [rule.tools.trim() || '*']);
  const coversTool = textMatcher(tools, { ignoreCase: true });
  // Domains are what a rule allows, so reading more into them would loosen it.
  const meaningOf = (values: readonly string[]) =>
    rule.kind === 'RECIPIENT_DOMAINS' ? values : withPlainMeaning(RULE_VALUE_READERS[rule.kind], values);
  const checkOf = (values: readonly string[]) =>
    RULE_CHECKS[rule.kind]({ fields: fieldsOf(rule), values: meaningOf(values), maxAmount: rule.maxAmount });
  return {
    name: rule.name,
    effect: rule.effect,
    category: rule.category,
    bounds: rule.kind === 'MAX_AMOUNT' ? { maxAmount: rule.maxAmount } : { [BOUND[rule.kind]]: rule.values },
    appliesTo: (tool, categories) =>
      (rule.category === null || categories.includes(rule.category)) && coversTool(tool),
    check: checkOf(rule.values),
    matchedEntry: entryFinder(rule.values, checkOf),
  };
}

/** The rules that apply to a call of a tool, in order. `added` are the categories that its arguments add. */
export type RulesFor = (tool: string, added?: readonly Category[]) => readonly CompiledRule[];

export function compileRules(rules: readonly Rule[], classify: Classifier): RulesFor {
  const compiled = rules.map(compileRule);
  const applying = (tool: string, added: readonly Category[]) => {
    const categories = [...(classify(tool)?.categories ?? []), ...added];
    return compiled.filter((rule) => rule.appliesTo(tool, categories));
  };
  const byName = rememberByName((tool) => applying(tool, []), 4096);
  return (tool, added = []) => (added.length === 0 ? byName(tool) : applying(tool, added));
}

const BOUND = {
  RECIPIENT_DOMAINS: 'allowedDomains',
  PROTECTED_BRANCHES: 'protectedBranches',
  PROTECTED_PATHS: 'protectedPaths',
  PROTECTED_COMMANDS: 'protectedCommands',
};
