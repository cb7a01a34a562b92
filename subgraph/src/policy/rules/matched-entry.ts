import { tidy, type Breach, type Check, type ReadCall } from './check.ts';

export type EntryFinder = (breach: Breach, payload: unknown, call: ReadCall) => string | undefined;

/**
 * Finds the first entry of a rule's list that causes a breach. It halves the list at each step, and compiles a half only
 * when it is first needed, so a long list costs a few more checks and a call that passes costs none.
 */
export function entryFinder(values: readonly string[], compile: (values: string[]) => Check): EntryFinder {
  const all = tidy(values);
  const exceptions = all.filter((value) => value.startsWith('!'));

  function among(entries: string[]): EntryFinder {
    if (entries.length <= 1) return () => entries[0];
    const [first, second] = [entries.slice(0, entries.length >> 1), entries.slice(entries.length >> 1)];
    let halves: { checkFirst: Check; inFirst: EntryFinder; inSecond: EntryFinder } | undefined;
    return (breach, payload, call) => {
      halves ??= {
        checkFirst: compile([...first, ...exceptions]),
        inFirst: among(first),
        inSecond: among(second),
      };
      const found = halves.checkFirst(payload, call);
      const isInFirst = found?.isListed && found.problem === breach.problem;
      return (isInFirst ? halves.inFirst : halves.inSecond)(breach, payload, call);
    };
  }

  return among(all.filter((value) => !value.startsWith('!')));
}
