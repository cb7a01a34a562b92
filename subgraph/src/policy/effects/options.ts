import { isGlob, textMatcher, type Matcher } from '../glob.ts';
import { EVERYDAY, type Arg, type Does, type Program, type Role, type Usage } from './program.ts';

interface Option {
  spellings: readonly string[];
  takesValue: boolean;
  role?: Role;
}

/** A usage, with its options and those of its parents ready to be looked up. */
interface Grammar {
  usage: Usage;
  options: ReadonlyMap<string, Option>;
  /** The `when` and `instead` of the usage and its parents, under each spelling. */
  when: ReadonlyMap<string, Does>;
  instead: ReadonlyMap<string, Does>;
  subcommand(name: string): Grammar | undefined;
}

export interface GivenOption extends Option {
  value?: Arg;
  /** It follows an option that is not known, and may be that option's value. */
  doubtful?: boolean;
}

export interface ParsedUse {
  grammar: Grammar;
  subcommands: string[];
  options: GivenOption[];
  operands: Arg[];
  beforeDashes: number | null;
  /** The subcommand is unlisted, or follows an unknown option that may have taken it as its value. */
  uncertain: boolean;
}

const names = (list = '') => list.split(/\s+/).filter(Boolean);

const asUsage = (entry: Usage | Does): Usage =>
  entry === EVERYDAY || Array.isArray(entry) || 'summary' in entry
    ? { does: entry as Does }
    : (entry as Usage);

function optionsOf(usage: Usage, inherited: Grammar['options'] | undefined): Grammar['options'] {
  const options = new Map(inherited);
  function declare(list: string | undefined, takesValue: boolean, role?: Role) {
    for (const spellings of names(list).map((name) => name.split('|')))
      for (const spelling of spellings) options.set(spelling, { spellings, takesValue, role });
  }
  // An option that is named only for its effect keeps what a parent has declared of it.
  for (const name of names(Object.keys({ ...usage.when, ...usage.instead }).join(' '))) {
    const known = name
      .split('|')
      .map((spelling) => options.get(spelling))
      .find(Boolean);
    declare(
      [...new Set([...name.split('|'), ...(known?.spellings ?? [])])].join('|'),
      known?.takesValue ?? false,
      known?.role,
    );
  }
  declare(usage.flags, false);
  declare(usage.takes, true);
  for (const [list, role] of Object.entries(usage.options ?? {})) declare(list, true, role);
  return options;
}

const bySpelling = (
  own: Readonly<Record<string, Does>> = {},
  inherited: ReadonlyMap<string, Does> = new Map(),
) =>
  new Map([
    ...inherited,
    ...Object.entries(own).flatMap(([list, does]) =>
      list.split(/[\s|]+/).map((name) => [name, does] as const),
    ),
  ]);

function compile(usage: Usage, parent?: Grammar): Grammar {
  const plain = new Map<string, () => Grammar>();
  const globs: [Matcher, () => Grammar][] = [];
  const grammar: Grammar = {
    usage,
    options: optionsOf(usage, parent?.options),
    when: bySpelling(usage.when, parent?.when),
    instead: bySpelling(usage.instead, parent?.instead),
    subcommand: (name) => (plain.get(name) ?? globs.find(([matches]) => matches(name))?.[1])?.(),
  };
  for (const [list, entry] of Object.entries(usage.subcommands ?? {})) {
    let compiled: Grammar | undefined;
    const child = () => (compiled ??= compile(asUsage(entry), grammar));
    const all = list.split(/[\s|]+/);
    for (const name of all) if (!isGlob(name)) plain.set(name, child);
    if (all.some(isGlob)) globs.push([textMatcher(all.filter(isGlob)), child]);
  }
  return grammar;
}

const GRAMMARS = new WeakMap<Program, Grammar>();

function grammarOf(program: Program): Grammar {
  if (!GRAMMARS.has(program)) GRAMMARS.set(program, compile(program));
  return GRAMMARS.get(program)!;
}

function lookUp(name: string, { options }: Grammar, program: Program): Option | undefined {
  const exact = options.get(name);
  if (exact) return exact;
  if (program.wholeOptions) return options.get(name.startsWith('--') ? name.slice(1) : `-${name}`);
  if (!program.abbreviates || !name.startsWith('--')) return undefined;
  for (const [spelling, option] of options) if (spelling.startsWith(name)) return option;
  return undefined;
}

/** Reads the options in one word. Says whether the next word was taken as a value, or might have been. */
function readOptions(word: Arg, next: Arg | undefined, parsed: ParsedUse, program: Program) {
  const { text } = word;
  const from = (start: number): Arg => ({ ...word, text: text.slice(start) });
  const equals = text.indexOf('=');
  const name = equals < 0 ? text : text.slice(0, equals);
  const whole = lookUp(name, parsed.grammar, program);
  if (whole || program.wholeOptions || text.startsWith('--')) {
    const value = equals >= 0 ? from(equals + 1) : whole?.takesValue ? next : undefined;
    parsed.options.push({ spellings: [name], takesValue: false, ...whole, value });
    if (equals >= 0) return 'done';
    return whole ? (whole.takesValue ? 'took next' : 'done') : 'unknown';
  }
  let option: Option | undefined;
  for (let at = 1; at < text.length; at++) {
    if (at > 1 && !/\w/.test(text[at]!)) {
      parsed.options.at(-1)!.value = from(text[at] === '=' ? at + 1 : at);
      return 'done';
    }
    option = parsed.grammar.options.get(`-${text[at]}`);
    const attached = at + 1 < text.length;
    const value = option?.takesValue ? (attached ? from(at + 1) : next) : undefined;
    parsed.options.push({ spellings: [`-${text[at]}`], takesValue: false, ...option, value });
    if (option?.takesValue) return attached ? 'done' : 'took next';
  }
  return option ? 'done' : 'unknown';
}

/** Sorts the words after a program's name into subcommands, options and operands. */
export function parseUse(program: Program, args: readonly Arg[]): ParsedUse {
  const parsed: ParsedUse = {
    grammar: grammarOf(program),
    subcommands: [],
    options: [],
    operands: [],
    beforeDashes: null,
    uncertain: false,
  };
  let optionsEnded = false;
  let afterUnknownOption = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    const { usage } = parsed.grammar;
    const mayBeValue = afterUnknownOption;
    afterUnknownOption = false;
    if (!optionsEnded && word.text === '--') {
      optionsEnded = true;
      parsed.beforeDashes = parsed.operands.length;
    } else if (!optionsEnded && word.text.length > 1 && word.text.startsWith('-')) {
      const first = parsed.options.length;
      const outcome = readOptions(word, args[at + 1], parsed, program);
      if (mayBeValue) for (const option of parsed.options.slice(first)) option.doubtful = true;
      if (outcome === 'took next') at++;
      afterUnknownOption = outcome === 'unknown';
    } else {
      if (usage.subcommands && parsed.operands.length === 0) {
        const child = word.hidden ? undefined : parsed.grammar.subcommand(word.text);
        const takesOperands = Boolean(usage.operands ?? usage.wraps ?? usage.judge);
        if (mayBeValue || (!child && !takesOperands)) parsed.uncertain = true;
        if (child) {
          parsed.grammar = child;
          parsed.subcommands.push(word.text);
          continue;
        }
        if (mayBeValue && !takesOperands) {
          parsed.options.at(-1)!.value = word;
          continue;
        }
      }
      parsed.operands.push(word);
      if (usage.wraps && mayBeValue && parsed.operands.length <= (usage.wraps.after ?? 0) + 1)
        parsed.uncertain = true;
      if (usage.optionsFirst || (usage.wraps && parsed.operands.length > (usage.wraps.after ?? 0)))
        optionsEnded = true;
    }
  }
  return parsed;
}

/** Every spelling of the options given, and each again with its value. */
export function flagsOf({ options }: ParsedUse): Set<string> {
  const flags = new Set<string>();
  for (const { spellings, value } of options)
    for (const spelling of spellings) {
      flags.add(spelling);
      if (value) flags.add(`${spelling}=${value.text}`);
    }
  return flags;
}
