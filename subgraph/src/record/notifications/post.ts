import { badInput } from '../../platform/errors.ts';
import { readName } from '../../platform/input.ts';
import { TargetRefusedError, urlProblem, type Outbound } from '../../platform/outbound/index.ts';
import type { Failure } from './wording.ts';

const TIMEOUT_MS = 10_000;

export function readAddress(typed: string, field: string): string {
  const url = readName(typed, field, 2000);
  const problem = urlProblem(url);
  if (problem) throw badInput(problem);
  return url;
}

/** The address is a secret, so neither the network's errors nor the answer's body are passed on. */
export async function post(
  outbound: Outbound,
  receiver: 'webhook' | 'push service',
  url: string,
  request: Pick<RequestInit, 'headers' | 'body'>,
): Promise<Failure | null> {
  try {
    const { ok, status, body } = await outbound.fetch(url, {
      ...request,
      method: 'POST',
      timeoutMs: TIMEOUT_MS,
    });
    void body?.cancel().catch(() => undefined);
    if (ok) return null;
    const isFinal = status < 500 && status !== 408 && status !== 429;
    return { problem: `The ${receiver} answered with status ${status}.`, isFinal, status };
  } catch (error) {
    if (!(error instanceof TargetRefusedError))
      return { problem: `The ${receiver} could not be reached, or did not answer in 10 s.`, isFinal: false };
    const problem = `The ${receiver}'s address is private, or its port is reserved. The operator can allow private addresses with HANDRAIL_ALLOW_PRIVATE_TARGETS=true.`;
    return { problem, isFinal: true };
  }
}
