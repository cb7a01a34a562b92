import type { HoldFinding, RefuseFinding } from '../../policy/verdict.ts';
import type { OpenConnection } from '../holds/delivery.ts';
import type { HeldAction } from '../holds/held-action.entity.ts';
import type { AskKey } from './ask-key.entity.ts';

/** What becomes of an ask once the database has been consulted, before anything is waited for or performed. */
export type Disposition =
  | { kind: 'refused'; refusal: RefuseFinding }
  | { kind: 'allowed'; actionId: string; connection?: OpenConnection }
  | { kind: 'held'; hold: HeldAction; finding: HoldFinding; approverIds: string[] | null }
  | { kind: 'queued'; hold: HeldAction }
  | { kind: 'repeatsHold'; hold: HeldAction }
  | { kind: 'repeatsAllowed'; earlier: AskKey };

export const refused = (refusal: RefuseFinding): Disposition => ({ kind: 'refused', refusal });
