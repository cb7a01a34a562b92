import { credentialRefusal } from '../../actions/holds/payload-checks.ts';
import type { Reach } from '../../callers/caller.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import { ApiError, badInput, notFound } from '../../platform/errors.ts';
import { readInteger, readOptionalName } from '../../platform/input.ts';
import { dateInWords } from '../../platform/time-words.ts';
import { grantable, LONGEST_PREFIX, obstacle, type Grantable } from '../../policy/permission-writes.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import { nameOfSubject, type PermissionSubject } from '../../policy/permissions.ts';
import { findAgent } from '../../settings/agents.service.ts';
import { readRunStanding } from '../../settings/gated-run.store.ts';
import type { StandingPermissionInput } from './permissions.types.ts';

/** What a permission covers, whom it is for and when it ends. */
export interface Terms extends PermissionSubject {
  agentId: string | null;
  runId: string | null;
  expiresAt: Date | null;
  maxUses: number | null;
}

export function termsOf({ preset, command, tool, agentId, runId, expiresAt, maxUses }: Terms) {
  return { preset, command, tool, agentId, runId, expiresAt: expiresAt?.toISOString() ?? null, maxUses };
}

const hasNoEnd = ({ runId, expiresAt, maxUses }: Terms): boolean =>
  runId === null && expiresAt === null && maxUses === null;

export const needsConfirming = (terms: Terms): boolean => terms.command === null || hasNoEnd(terms);

export async function grantableTerms(settings: PolicySettings, terms: Terms): Promise<Grantable> {
  // A permission's words are stored and shown as they are.
  if (await credentialRefusal(terms.command))
    return { obstacle: obstacle('INVALID', 'command holds a credential. End the command before it.') };
  return grantable(settings, terms);
}

/** Returns the categories that it would be granted for. */
export async function assertGrantable(settings: PolicySettings, terms: Terms) {
  const granted = await grantableTerms(settings, terms);
  if ('categories' in granted) return granted.categories;
  const { code, message } = granted.obstacle;
  throw new ApiError(code === 'CEILING' ? 'ABOVE_CEILING' : 'BAD_USER_INPUT', message);
}

/** Such as "everyday commands for coder, until 31 January 2030 at 09:30 UTC". */
export function describeTerms(terms: Terms): string {
  const { agentId, runId, expiresAt, maxUses } = terms;
  return [
    `${nameOfSubject(terms)} for ${agentId ?? 'every agent'}`,
    runId !== null && `in run ${runId}`,
    expiresAt !== null && `until ${dateInWords(expiresAt)}`,
    maxUses !== null && (maxUses === 1 ? 'once' : `at most ${maxUses} times`),
    hasNoEnd(terms) && 'with no end',
  ]
    .filter(Boolean)
    .join(', ');
}

async function agentOfRun(tx: Transaction, { workspaceId }: Reach, runId: string, named: string | null) {
  const run = await readRunStanding(tx, workspaceId, runId);
  if (!run) throw notFound('run');
  if (named !== null && run.agentId !== named) throw badInput(`Run ${runId} is not a run of ${named}.`);
  if (!['RUNNING', 'PARKED', 'IDLE'].includes(run.state))
    throw badInput(`Run ${runId} is over, so a permission for it would cover nothing.`);
  return run.agentId;
}

export const readSubject = (input: Partial<PermissionSubject>): PermissionSubject => ({
  preset: readOptionalName(input.preset, 'preset')?.toLowerCase() ?? null,
  // Claude Code writes a prefix as `make docs:*` or `make docs *`.
  command: readOptionalName(input.command, 'command', LONGEST_PREFIX)?.replace(/\s*[: ]\*$/, '') ?? null,
  tool: readOptionalName(input.tool, 'tool'),
});

export async function readTerms(
  tx: Transaction,
  reach: Reach,
  input: StandingPermissionInput,
): Promise<Terms> {
  const named = typeof input.agentId === 'string' ? (await findAgent(tx, reach, input.agentId)).id : null;
  const runId = readOptionalName(input.runId, 'runId');
  const expiresAt = input.expiresAt ?? null;
  if (expiresAt && expiresAt <= (await tx.now())) throw badInput('expiresAt is in the past.');
  return {
    ...readSubject(input),
    agentId: runId === null ? named : await agentOfRun(tx, reach, runId, named),
    runId,
    expiresAt,
    maxUses: typeof input.maxUses === 'number' ? readInteger(input.maxUses, 'maxUses', 1) : null,
  };
}
