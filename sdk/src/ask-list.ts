import { randomUUID } from 'node:crypto';
import { apiError, HandrailError, noAnswer, type ApiErrors } from './errors.ts';
import { EarlyResultsDocument, EvaluateAllDocument, type ResultFragment } from './generated/graphql.ts';
import type { Socket } from './socket.ts';
import type { GateInput, Verdict } from './types.ts';

/** If a list takes longer than this, the results that are ready are fetched without waiting for the rest. */
const PATIENCE_MS = 20;

/** One ask of a list, and its caller. Only the first thing that a caller is told counts. */
export interface Joined {
  input: GateInput;
  resolve(verdict: Verdict | Promise<Verdict>): void;
  reject(error: unknown): void;
}

interface Results {
  results: ResultFragment[];
}

const explained = (error: HandrailError) =>
  error.code === 'GRAPHQL_VALIDATION_FAILED'
    ? new HandrailError(
        error.code,
        `This Handrail is older than its SDK, and nothing was asked. Upgrade the server to 0.2.0 or later. (${error.message})`,
      )
    : error;

/** Sends the asks once, in one message. Whatever goes wrong, none is sent again, since it may have been charged. */
export function sendList(socket: Socket, asks: Joined[], timeoutMs: number, traceparent?: string): void {
  const name = randomUUID();
  const tell = ({ results }: Results, errors: ApiErrors = []) =>
    results.forEach(({ index, verdict, error }, place) => {
      const failures = errors.filter(({ path }) => path?.[1] === place);
      if (error) asks[index]?.reject(new HandrailError(error.code, error.message));
      else if (verdict && failures.length === 0) asks[index]?.resolve(verdict);
      else asks[index]?.reject(apiError(failures));
    });
  let stopFollowing: (() => void) | undefined;
  const stopWaiting = () => {
    clearTimeout(patience);
    clearTimeout(deadline);
    stopFollowing?.();
  };
  const fail = (error: HandrailError) => {
    stopWaiting();
    for (const ask of asks) ask.reject(explained(error));
  };
  const finish = (answer: Results, errors?: ApiErrors) => {
    if (answer.results?.length !== asks.length)
      return fail(new HandrailError('UNREACHABLE', 'The answer to a list of asks was not whole.'));
    stopWaiting();
    tell(answer, errors);
  };

  const cancel = socket.send<Results>(
    EvaluateAllDocument.toString(),
    { inputs: asks.map(({ input }) => input), name },
    { once: true, traceparent, next: finish, partly: finish, error: fail },
  );
  const patience = setTimeout(() => {
    // The list's own answer has every result, so nothing is lost if this fails.
    const listener = { next: tell, partly: tell, error: () => undefined };
    stopFollowing = socket.send<Results>(EarlyResultsDocument.toString(), { name }, listener);
  }, PATIENCE_MS);
  const deadline = setTimeout(() => {
    cancel();
    fail(noAnswer(timeoutMs));
  }, timeoutMs);
}
