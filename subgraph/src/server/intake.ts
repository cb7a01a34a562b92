import { badInput } from '../platform/errors.ts';
import { markRounded } from '../policy/exact-numbers.ts';
import { forgetValue } from '../policy/payload.ts';
import { InFlight, type Lease } from './in-flight.ts';
import { countJsonValues } from './json-values.ts';
import { BYTES_PER_VALUE, MAX_JSON_VALUES } from './limits.ts';
import { LoopShare } from './loop-share.ts';

/** About the memory that a JSON text takes once it is parsed. */
function weigh(json: Buffer): number {
  const values = countJsonValues(json, MAX_JSON_VALUES);
  if (values <= MAX_JSON_VALUES) return json.length + values * BYTES_PER_VALUE;
  throw badInput(
    `The request is past the limit of ${MAX_JSON_VALUES.toLocaleString('en')} JSON values. Send bulk data as one string, or in several calls.`,
  );
}

/** The text of a request that is within the limits. A number that parsing would round is marked, to be refused later. */
export function admitJson(json: Buffer, lease: Lease | undefined): string {
  const weight = weigh(json);
  lease?.growTo(weight);
  return markRounded(json.toString());
}

/** Counts only what is left of a parsed request from which something has been taken. */
export function reweigh(body: unknown, lease: Lease): void {
  const rest = Buffer.from(JSON.stringify(body));
  lease.shrinkTo(rest.length + countJsonValues(rest, MAX_JSON_VALUES) * BYTES_PER_VALUE);
}

export function dropFromRequest(body: unknown, payload: unknown, lease: Lease): void {
  forgetValue(body, payload);
  reweigh(body, lease);
}

/** What every transport does with a request's bytes before they are parsed. */
export class Intake {
  readonly inFlight = new InFlight();
  /** Messages that sockets have begun to send. They are counted apart, since they cannot be refused one by one. */
  readonly arriving = new InFlight();
  readonly share = new LoopShare();
}
