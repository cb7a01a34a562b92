import type { Claim, Client, Outcome } from './client.ts';
import { isInconclusive, messageOf } from './errors.ts';
import { RenewDocument } from './generated/graphql.ts';

/** A claim lasts 5 minutes, so several renewals in a row may fail. */
const RENEW_EVERY_MS = 60_000;

/** Keeps a claim alive while the work lasts, and reports how it ended. Answers or throws as the work does. */
export async function performClaimed<Result>(
  client: Client,
  claim: Claim,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  const report = (outcome: Outcome) => client.complete(claim, outcome).catch(client.onError);
  const renew = () => void client.request(RenewDocument, claim).catch(client.onError);
  const renewal = setInterval(renew, RENEW_EVERY_MS).unref();
  try {
    const result = await work();
    await report({ result });
    return result;
  } catch (error) {
    // Left unreported, the claim lapses into UNKNOWN, and a person is asked to find out.
    if (!isInconclusive(error)) await report({ error: messageOf(error) });
    throw error;
  } finally {
    clearInterval(renewal);
  }
}
