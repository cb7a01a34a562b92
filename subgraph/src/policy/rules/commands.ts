import type { CallPart } from '../effects/parts.ts';
import { LONGEST_COMMAND, readCall } from '../effects/read-call.ts';
import { asTexts, fieldValues } from '../field-values.ts';
import { rememberByName } from '../remember.ts';
import {
  cannotBeRead,
  checkFields,
  namesProtected,
  unreadable,
  withExceptions,
  worseOf,
  type Bounds,
  type Breach,
  type Check,
} from './check.ts';
import { beginning, byMeaning, exactly, plain, spellings, type PartMatcher } from './command-patterns.ts';

const CODE_STATEMENT_END = /[;&|()`\r\n]/;

/** Agents repeat short commands, and parsing one costs as much as dozens of decisions. */
const REMEMBERED = { commands: 64, longest: 200 };

const partsOf = (command: unknown) => readCall({ shell: 'command' }, { command }).parts;

/** Quoted text is data, so its spaces do not separate words. */
const asOneWord = (word: string) => word.replace(/\s/g, '\u2423');

function simpleCommands(patterns: readonly string[]): PartMatcher {
  const atStart = beginning(patterns);
  const anywhere = beginning(patterns, '{,* }');
  const meanings = patterns.map(byMeaning);
  const inCode = (code: string) => code.split(CODE_STATEMENT_END).some((piece) => anywhere(plain(piece)));
  return (part) => {
    const line = part.words.join(' ');
    return (
      meanings.some((matches) => matches(part)) ||
      atStart(plain(line)) ||
      (part.text !== line && atStart(plain(part.text))) ||
      // A program that is not known may be a wrapper.
      (!part.known && anywhere(plain(part.words.map(asOneWord).join(' ')))) ||
      part.code.some(inCode)
    );
  };
}

/** Matches `curl * | sh`: each stage feeds the next, directly or through others. */
function pipeline(pattern: string): (parts: readonly CallPart[]) => boolean {
  const stages = pattern.split(' | ').map((stage) => simpleCommands([stage]));
  return (parts) => {
    if (!parts.some(({ pipedFrom }) => pipedFrom)) return false;
    const reached = new Map<CallPart | null, number>();
    return parts.some((part) => {
      const before = reached.get(part.pipedFrom) ?? 0;
      const count = stages[before]!(part) ? before + 1 : before;
      for (let own: CallPart | null = part; own; own = own.wrapper)
        reached.set(own, Math.max(count, reached.get(own) ?? 0));
      return count === stages.length;
    });
  };
}

export function protectedCommands({ fields, values }: Bounds): Check {
  const split = withExceptions(values);
  const patterns = split.patterns.flatMap(spellings).map(plain);
  const exceptions = split.exceptions.map(exactly);
  const hasOperator = (pattern: string) => /[;&<>(`]|\|\|/.test(pattern);
  const matchesPart = simpleCommands(patterns);
  const pipelines = patterns
    .filter((pattern) => pattern.includes(' | ') && !hasOperator(pattern))
    .map(pipeline);
  // A pattern that starts with `*`, or spans several commands, asks for text wherever it stands.
  const textPatterns = patterns.filter((pattern) => pattern.startsWith('*') || hasOperator(pattern));
  const matchesText = beginning(textPatterns, '{,* }');

  function judge(parts: readonly CallPart[], field: string, line: string): Breach | null {
    const judged = parts.filter((part) => !exceptions.some((matches) => matches(part)));
    const isProtected =
      judged.some(matchesPart) ||
      pipelines.some((matches) => matches(judged)) ||
      (judged.length > 0 && textPatterns.length > 0 && matchesText(plain(line)));
    if (isProtected) return namesProtected(field, 'command');
    return parts.every(({ readable }) => readable) ? null : cannotBeRead(field);
  }

  if (fields.length === 0)
    return (payload, call) => {
      const commands = (call?.parts ?? []).filter(({ fromShell }) => fromShell);
      const field = commands[0]?.field;
      return field === undefined
        ? null
        : judge(
            commands,
            field,
            fieldValues(field)(payload)
              .flat()
              .filter((text) => typeof text === 'string')
              .join(' '),
          );
    };

  function judgeValue(value: unknown, field: string): Breach | null {
    const texts = asTexts(value);
    if (!texts || texts.join(' ').length > LONGEST_COMMAND)
      return unreadable(field, 'a command of at most 128 KiB, or a list of them');
    const whole = judge(partsOf(texts), field, texts.join(' '));
    if (texts.length === 1) return whole;
    // A list may be the words of one command, or several commands. A word need not parse as a command.
    const each = texts.map((text) =>
      judge(
        partsOf(text).filter(({ readable }) => readable),
        field,
        text,
      ),
    );
    return each.reduce(worseOf, whole);
  }

  const remembering = new Map(
    fields.map((field) => [field, rememberByName((text) => judgeValue(text, field), REMEMBERED.commands)]),
  );
  return checkFields(fields, (value, field) =>
    typeof value === 'string' && value.length <= REMEMBERED.longest
      ? remembering.get(field)!(value)
      : judgeValue(value, field),
  );
}
