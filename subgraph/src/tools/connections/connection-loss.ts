import { ArgsType, Field, InputType, Int } from 'type-graphql';
import { ApiError } from '../../platform/errors.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { EXPECTED_VERSION } from '../../platform/versions.ts';

@InputType(doc('The most that a change to a connection, or to where a tool points, may destroy.'))
export class ConnectionLossInput {
  @Field(() => Int, doc('Stored credentials, and hidden values of its address, that are cleared.'))
  credentials!: number;

  @Field(() => Int, doc('Open held actions that are discarded.')) heldActions!: number;
}

/** What keeps an update from destroying more than the owner has seen. */
@ArgsType()
export class UpdateGuards {
  @Field(
    () => ConnectionLossInput,
    maybe('Needed to clear credentials or discard holds. `CONFIRMATION_REQUIRED` gives it as `confirmLoss`.'),
  )
  confirmLoss?: ConnectionLossInput | null;

  @Field(() => String, EXPECTED_VERSION) expectedVersion?: string | null;
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A confirmation covers only the numbers that the owner saw, so a hold that came since asks again. */
export function assertLossConfirmed(loss: ConnectionLossInput, confirmed?: ConnectionLossInput | null): void {
  const { credentials, heldActions } = loss;
  if (credentials <= (confirmed?.credentials ?? 0) && heldActions <= (confirmed?.heldActions ?? 0)) return;
  throw new ApiError(
    'CONFIRMATION_REQUIRED',
    `This change would clear ${counted(credentials, 'credential')} and discard ${counted(heldActions, 'open held action')}. Nothing has changed. To go ahead, send confirmLoss: {credentials: ${credentials}, heldActions: ${heldActions}}.`,
    { confirmLoss: loss },
  );
}

/** The description of a kind's update mutation. */
export const UPDATES = doc(
  'Changes a connection, and keeps what is left out. A new address clears its credentials and discards its open holds, once confirmed. Built-in tools keep their names.',
);
