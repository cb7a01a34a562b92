import type { Handrail } from '@handrail/sdk';

export interface Outcome {
  state: string;
  decisionNote: string | null;
  error: string | null;
}

const WATCH = 'subscription ($id: ID!) { heldActionChanged(id: $id) { state decisionNote error } }';

/** Waits until a held action is in none of the `open` states. */
export const outcomeOf = (handrail: Handrail, id: string, open: string[]) =>
  new Promise<Outcome>((resolve, reject) => {
    const stop = handrail.subscribe<{ heldActionChanged: Outcome }, { id: string }>(
      WATCH,
      { id },
      {
        next({ heldActionChanged: outcome }) {
          if (open.includes(outcome.state)) return;
          stop();
          resolve(outcome);
        },
        error: reject,
      },
    );
  });
