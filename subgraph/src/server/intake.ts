import { stepperOf } from '../callers/stepper.ts';
import { badInput } from '../platform/errors.ts';
import { longSteps } from '../platform/long-steps.ts';
import { markRounded } from '../policy/exact-numbers.ts';
import { forgetValue } from '../policy/payload.ts';
import { InFlight, type Lease } from './in-flight.ts';
import { countJsonValues } from '../platform/json-values.ts';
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

/**
 * Does what `admitJson` does and parses the text. For a large request, admitting it, parsing it and whatever the caller
 * does next are three steps, so that small requests are served in between. Call it in the turn that `pace` gives.
 */
export function parseInSteps<Body>(json: Buffer, lease: Lease, parse: (text: string) => Body) {
  const nextStep = () => longSteps.next(stepperOf(lease.caller), json.length);
  return lease.during(async () => {
    const text = admitJson(json, lease);
    await nextStep();
    const body = await parse(text);
    await nextStep();
    return body;
  });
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
