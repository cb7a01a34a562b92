import { badInput } from '../platform/errors.ts';
import { readList, readName } from '../platform/input.ts';
import { readToolNames, type Reader } from '../policy/typed-values.ts';

const MAX_ENTRIES = 200;
/** One typed text may be a whole pasted list. */
const MAX_TYPED = 4000;

/** What the typed entries mean, or an error that says what to type instead. */
export function readEntries(read: Reader, typed: readonly string[], field: string): string[] {
  const values = readList(typed, field, MAX_ENTRIES).flatMap((text) => {
    const entry = readName(text, `An entry of ${field}`, MAX_TYPED);
    const reading = read(entry);
    if ('problem' in reading) throw badInput(`In ${field}, “${entry}” ${reading.problem}`);
    return readList(reading.values, field, MAX_ENTRIES).map((value) =>
      readName(value, `An entry of ${field}`),
    );
  });
  return [...readList([...new Set(values)], field, MAX_ENTRIES)];
}

/** The one name or glob of a classification. */
export function readToolPattern(typed: string): string {
  const names = readEntries(readToolNames, [typed], 'pattern');
  if (names.length > 1)
    throw badInput(
      `pattern names ${names.length} tools. Classify each by itself, or type {${names.join()}}.`,
    );
  return names[0]!;
}
