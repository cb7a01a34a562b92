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

/** What cannot be read refuses, where a plain breach may only hold. */
export const worstOf = (breaches: readonly (Breach | null)[]): Breach | null =>
  breaches.find((breach) => breach?.unreadable) ?? breaches.find(Boolean) ?? null;

/** Judges every value of each field. Of several fields, a call needs only one. */
export function checkFields(
  fields: readonly string[],
  judge: (value: unknown, field: string, call?: ReadCall) => Breach | null,
): Check {
  const readers = fields.map((field) => [field, fieldValues(field)] as const);
  return (payload, call) => {
    const found = readers.map(([field, read]) => ({ field, values: read(payload) }));
    const given = found.filter(({ values }) => values.some((value) => value !== undefined && value !== null));
    return worstOf(
      (given.length > 0 ? given : found).flatMap(({ field, values }) =>
        values.map((value) => judge(value, field, call)),
      ),
    );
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
