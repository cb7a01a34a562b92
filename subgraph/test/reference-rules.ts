// The reference model's statement of the five rule kinds. It shares no code with the real ones, and knows only
// plainly written values: no quoting, no wrappers such as sudo, and no letters outside ASCII.
import { matchesInAnyCase } from './reference-glob.ts';

/** Every value at a dotted path, through lists and under any spelling of a key. A missing one is `undefined`. */
function valuesAt(value, [key, ...rest]) {
  if (key === undefined) return [value];
  const found = Array.isArray(value)
    ? value.flatMap((item) => valuesAt(item, [key, ...rest]))
    : Object.entries(value ?? {})
        .filter(([name]) => name.toUpperCase() === key.toUpperCase())
        .flatMap(([, inner]) => valuesAt(inner, rest));
  return found.length > 0 ? found : [undefined];
}

const worst = (findings) => ['UNREADABLE', 'BROKEN'].find((bad) => findings.includes(bad)) ?? 'KEPT';
const brokenIf = (isBroken) => (isBroken ? 'BROKEN' : 'KEPT');

/** Judges a text, or each of a list of texts. */
const eachText = (judge) => (value, rule) => {
  const texts = [value].flat();
  if (texts.length === 0 || texts.some((text) => typeof text !== 'string')) return 'UNREADABLE';
  return worst(texts.map((text) => judge(text.trim(), rule.values)));
};

const startsWith = (parts, patterns) =>
  patterns.length <= parts.length && patterns.every((pattern, at) => matchesInAnyCase(pattern, parts[at]));

function recipients(text, allowed) {
  const findings = text.split(',').map((recipient) => {
    const [, domain] = recipient.replace('>', '').trim().split('@');
    if (!domain) return 'UNREADABLE';
    return brokenIf(!allowed.some((pattern) => matchesInAnyCase(pattern, domain)));
  });
  return worst(findings);
}

function branch(text, protectedBranches) {
  const name = text.split(':').at(-1).replace('refs/heads/', '');
  if (name === '' || name === 'HEAD') return 'UNREADABLE';
  return brokenIf(protectedBranches.some((pattern) => matchesInAnyCase(pattern, name)));
}

function stepsOf(text) {
  const steps = [];
  for (const step of text.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps;
}

/** A pattern protects what it names and all below that. One with no leading slash does so at any depth. */
function path(text, protectedPaths) {
  if (text === '') return 'UNREADABLE';
  const steps = stepsOf(text);
  const protects = (pattern) =>
    pattern.startsWith('/')
      ? text.startsWith('/') && startsWith(steps, stepsOf(pattern))
      : steps.some((_, depth) => startsWith(steps.slice(depth), stepsOf(pattern)));
  return brokenIf(protectedPaths.some(protects));
}

/** A pattern protects every command that begins with its words, wherever that stands in a chain. */
function command(text, protectedCommands) {
  const wordsOf = (line) => line.split(' ').filter(Boolean);
  const chain = text.split(/&&|;|\|/).map(wordsOf);
  return brokenIf(
    chain.some((words) => protectedCommands.some((pattern) => startsWith(words, wordsOf(pattern)))),
  );
}

const JUDGES = {
  RECIPIENT_DOMAINS: eachText(recipients),
  PROTECTED_BRANCHES: eachText(branch),
  PROTECTED_PATHS: eachText(path),
  PROTECTED_COMMANDS: eachText(command),
  MAX_AMOUNT: (amount, { maxAmount }) =>
    ['number', 'string'].includes(typeof amount) && String(Number(amount)) === String(amount)
      ? brokenIf(Math.abs(Number(amount)) > maxAmount)
      : 'UNREADABLE',
};

/** What a rule makes of a payload: KEPT, BROKEN or UNREADABLE. */
export function readingOf(rule, payload) {
  const keys = rule.field.split('.');
  const values = valuesAt(payload, keys);
  if (rule.kind === 'RECIPIENT_DOMAINS') {
    const copies = ['cc', 'bcc'].flatMap((name) => valuesAt(payload, [...keys.slice(0, -1), name]));
    values.push(...copies.filter((copy) => [copy ?? []].flat().join('') !== ''));
  }
  return worst(values.map((value) => JUDGES[rule.kind](value, rule)));
}
