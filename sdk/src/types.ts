import type { HeldActionFragment, RunFragment, VerdictFragment } from './generated/graphql.ts';

export type { AdmissionInput, GateInput } from './generated/graphql.ts';
export type HeldAction = HeldActionFragment;
export type Run = RunFragment;
export type Verdict = VerdictFragment;

/** The text of an operation, or a document generated with `documentMode: 'string'`, which carries its types. */
export type Operation<Result, Variables> =
  | string
  | { toString(): string; __apiType?: (variables: Variables) => Result };
