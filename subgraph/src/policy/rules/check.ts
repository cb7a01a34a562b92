import type { CallContext, CallPart } from '../effects/parts.ts';
import { fieldValues } from '../field-values.ts';

export interface Breach {
  problem: string;
  requested: Record<string, unknown>;
  /** The field is missing or of the wrong type, which refuses even under a rule that only holds. */
  unreadable?: boolean;
  /** An entry of the rule's list forbids it. */
  isListed?: boolean;
}

export interface Bounds {
  /** Dotted paths into the payload. With none, a rule covers whatever reading the call finds. */
  fields: readonly string[];
  values: readonly string[];
  maxAmount: number | null;
}

/** What reading found in the call, and where its host says that it runs. */
export interface ReadCall {
  parts: readonly CallPart[];
  context?: CallContext | null;
}

export type Check = (payload: unknown, call?: ReadCall) => Breach | null;

export const unreadable = (field: string, expected: string): Breach => ({
  problem: `${field} must be ${expected}`,
  requested: { field },
  unreadable: true,
});

export const namesProtected = (field: string, noun: string): Breach => ({
  problem: `${field} names a protected ${noun}`,
  requested: { field },
  isListed: true,
});

export const cannotBeRead = (field: string): Breach => ({
  problem: `${field} cannot be read, so it may do what the rule forbids`,
  requested: { field },
});

/** What cannot be read refuses, where a plain breach may only hold. Of two alike, the first counts. */
export const worseOf = (first: Breach | null, second: Breach | null): Breach | null =>
  first && (first.unreadable || !second?.unreadable) ? first : second;

const isGiven = (value: unknown) => value !== undefined && value !== null;

/** Judges every value of each field. Of several fields, a call needs only one. */
export function checkFields(
  fields: readonly string[],
  judge: (value: unknown, field: string, call?: ReadCall) => Breach | null,
): Check {
  const readers = fields.map((field) => ({ field, read: fieldValues(field) }));
  // Every call passes through here, and `flatMap` alone would take longer than the other six rails.
  return (payload, call) => {
    const someGiven = readers.length > 1 && readers.some(({ read }) => read(payload).some(isGiven));
    let worst: Breach | null = null;
    for (const { field, read } of readers) {
      const values = read(payload);
      if (someGiven && !values.some(isGiven)) continue;
      for (const value of values) worst = worseOf(worst, judge(value, field, call));
    }
    return worst;
  };
}

/** A rule's values without stray spaces and blank lines. */
export const tidy = (values: readonly string[]): string[] =>
  values.map((value) => value.trim()).filter((value) => value !== '');

/** What a rule protects, and the exceptions that are written as `!pattern`. */
export function withExceptions(values: readonly string[]): { patterns: string[]; exceptions: string[] } {
  const all = tidy(values);
  return {
    patterns: all.filter((value) => !value.startsWith('!')),
    exceptions: tidy(all.filter((value) => value.startsWith('!')).map((value) => value.slice(1))),
  };
}
