import { setTimeout as delay } from 'node:timers/promises';
import { HandrailError, neverConnected, PERFORM_MS } from '@handrail/sdk/http';
import type { CliVerdictFragment as Verdict, GateInput } from '../generated/graphql.ts';
import { unknownOutcome } from '../unknown-outcome.ts';
import { READ_TIMEOUT_MS, send } from './api.ts';
import { readCall, type CallOptions } from './call.ts';
import { EXIT } from './exit.ts';
import { readJson } from './json-input.ts';
import { COMPLETE, EVALUATE, INVOKE } from './operations/gate.ts';
import { block, facts, notice, type Report } from './output.ts';

const LONGEST_WAIT_SECONDS = 50;

export interface AskOptions extends CallOptions {
  idempotencyKey?: string;
  perform?: boolean;
  wait?: number;
}

function exitOf({ outcome, error, heldAction }: Verdict, perform = false): number {
  switch (outcome) {
    case 'ALLOW':
      return EXIT.ok;
    case 'CLAIMED':
      return heldAction?.edited ? EXIT.edited : EXIT.ok;
    case 'HOLD':
      return EXIT.held;
    case 'DUPLICATE':
      return EXIT.alreadyDone;
    case 'PERFORMED':
      // Without --perform, 0 would tell the script to do it a second time.
      return error !== null ? EXIT.actionFailed : perform ? EXIT.ok : EXIT.alreadyDone;
    default:
      return EXIT.refused;
  }
}

function describe({
  outcome,
  message,
  reason,
  error,
  result,
  claimToken,
  replayed,
  heldAction: hold,
}: Verdict): string[] {
  return [
    ...facts({
      // The API's outcome is PERFORMED also for a call that failed, or was never delivered.
      [outcome === 'PERFORMED' && error !== null ? 'Outcome' : outcome]: message,
      Replay: replayed ? 'Nothing ran for this command. This is what became of an earlier one.' : null,
      Reason: reason,
      Error: error,
      'Held action': hold?.id,
      Review: outcome === 'HOLD' ? hold?.reviewUrl : null,
      Afterwards: claimToken && `handrail complete ${hold?.id} --claim=${claimToken}`,
    }),
    ...block('Payload, as a person edited it', hold?.edited ? hold.payload : null),
    ...block('Result', result),
  ];
}

/** Handrail goes on performing when its answer is lost, so that must not look like an error to retry. */
async function invoke(input: GateInput) {
  const timeoutMs = READ_TIMEOUT_MS + (input.waitSeconds ?? 0) * 1000 + PERFORM_MS;
  return send(INVOKE, { input }, timeoutMs).catch((error: unknown) => {
    if (!(error instanceof HandrailError) || error.code !== 'UNREACHABLE' || neverConnected(error))
      throw error;
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new HandrailError('OUTCOME_UNKNOWN', unknownOutcome(message));
  });
}

const evaluate = (input: GateInput) => send(EVALUATE, { input });

export async function ask(tool: string, file: string | undefined, options: AskOptions): Promise<Report> {
  const { idempotencyKey, perform, wait = 0 } = options;
  const input = { ...(await readCall(tool, file, options)), idempotencyKey };
  const askOnce = async (waitSeconds: number, waitingFor?: string) =>
    (await (perform ? invoke : evaluate)({ ...input, waitSeconds, waitingFor })).verdict;

  const deadline = Date.now() + wait * 1000;
  let verdict = await askOnce(0);
  if (verdict.outcome === 'HOLD' && wait > 0)
    notice(`Waiting for a decision: ${verdict.heldAction?.reviewUrl}`);
  while (verdict.outcome === 'HOLD' && Date.now() < deadline) {
    const left = Math.ceil((deadline - Date.now()) / 1000);
    verdict = await askOnce(Math.min(LONGEST_WAIT_SECONDS, left), verdict.heldAction?.id);
    // A server that is stopping answers at once.
    if (verdict.outcome === 'HOLD') await delay(250);
  }
  return { json: verdict, text: describe(verdict), exit: exitOf(verdict, perform) };
}

export interface CompleteOptions {
  claim: string;
  result?: string;
  error?: string;
}

export async function complete(id: string, { claim, result, error }: CompleteOptions): Promise<Report> {
  const { completeHeldAction: hold } = await send(COMPLETE, {
    id: id.trim(),
    claimToken: claim.trim(),
    result: result === undefined ? undefined : await readJson(result),
    // An unset shell variable must not turn a failure into a success.
    error: error === undefined ? undefined : error.trim() || 'It failed.',
  });
  return { json: hold, text: facts({ [hold.state]: hold.id }) };
}
