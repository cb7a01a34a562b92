import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { HeldContent } from '../../actions/holds/held-content.ts';
import type { Queryable } from '../../platform/database/sql.ts';
import { judge } from '../../policy/gate.ts';
import type { PolicySettings } from '../../policy/settings.ts';
import type { Ask } from '../../policy/verdict.ts';
import { withoutPauses, type Snapshot } from '../../settings/snapshot.ts';
import { groupPastCalls, listReplayableHolds, type PastCalls } from './proposal.store.ts';
import type { Outcome, ReplayedCalls, SettingsReplay } from './settings-file.types.ts';

/** Each of these holds is decrypted and judged twice, so their number and size are bounded. */
const MAX_HOLDS = 500;
const MAX_HOLD_BYTES = 32 * 1024;
const MAX_GROUPS = 5000;
const MAX_SHOWN = 100;

const outcomeOf = (settings: PolicySettings, ask: Ask): Outcome =>
  judge(settings, ask).decisive?.outcome ?? 'ALLOW';

/** Whether the permissions that let these calls through would still be there, and no policy would overrule them. */
function isStillPermitted(
  settings: Snapshot,
  { agentId, tool, categories, permissions }: PastCalls,
): boolean {
  const standing = settings.permissions?.() ?? [];
  const stands = (used: PastCalls['permissions'][number]) =>
    standing.some(
      (one) =>
        (one.agentId ?? agentId) === agentId &&
        one.preset === used.preset &&
        one.command === used.command &&
        one.tool === used.tool,
    );
  return (
    permissions.length > 0 &&
    permissions.every(stands) &&
    !settings.agents.get(agentId)?.requireApproval &&
    !settings.approvalPolicies?.some(
      (policy) => policy.aboveAmount === null && policy.coversCall({ agentId, tool, categories }),
    )
  );
}

/** The record has no arguments for these calls, only the categories that their arguments added at the time. */
function outcomeByName(settings: Snapshot, today: Snapshot, calls: PastCalls): Outcome {
  const { agentId, tool } = calls;
  const [known, own] = [today.classify(tool), settings.classify(tool)];
  const added =
    known && own?.roles.length ? calls.categories.filter((id) => !known.categories.includes(id)) : [];
  const { decisive } = judge(
    {
      ...settings,
      classify: () => own && { ...own, categories: [...own.categories, ...added], roles: [] },
      caps: [],
      approvalPolicies: settings.approvalPolicies?.filter(({ aboveAmount }) => aboveAmount === null),
      rulesFor: () => [],
      permissions: () => [],
    },
    { agentId, tool, payload: {} },
  );
  const isLifted =
    decisive?.outcome === 'HOLD' && decisive.rung === 'ASK' && isStillPermitted(settings, calls);
  const outcome = isLifted ? 'ALLOW' : (decisive?.outcome ?? 'ALLOW');
  return outcome === 'ALLOW' && calls.heldByRule ? 'HOLD' : outcome;
}

/** A call counts as changed if the proposal would answer it otherwise than the gate did, and than it would today. */
export async function replay(
  database: Queryable,
  content: HeldContent,
  sides: [Snapshot, Snapshot],
): Promise<SettingsReplay> {
  const [today, proposed] = [withoutPauses(sides[0]), withoutPauses(sides[1])];
  const groups = new Map<string, ReplayedCalls>();
  async function note(calls: Omit<ReplayedCalls, 'wouldBe'>, outcomeUnder: (settings: Snapshot) => Outcome) {
    await yieldToOthers();
    const { agentId, tool, was } = calls;
    const wouldBe = outcomeUnder(proposed);
    if (wouldBe === was || wouldBe === outcomeUnder(today)) return;
    const key = JSON.stringify([agentId, tool, was, wouldBe]);
    const { count = 0, overruled = 0 } = groups.get(key) ?? {};
    groups.set(key, {
      agentId,
      tool,
      was,
      wouldBe,
      count: count + calls.count,
      overruled: overruled + calls.overruled,
    });
  }

  const holds = await listReplayableHolds(database, today.workspaceId, MAX_HOLDS, MAX_HOLD_BYTES);
  const inFull = [];
  for (const [index, call] of (await content.readCalls(holds.map(({ id }) => id))).entries()) {
    if (!call) continue;
    const { id, overruled, ...asked } = holds[index]!;
    const ask = { ...asked, payload: call.payload, context: call.context };
    inFull.push(id);
    await note({ ...asked, was: 'HOLD', count: 1, overruled: Number(overruled) }, (settings) =>
      outcomeOf(settings, ask),
    );
  }

  const past = await groupPastCalls(database, today.workspaceId, inFull, MAX_GROUPS);
  let byName = 0;
  for (const calls of past.filter(({ isReplayable }) => isReplayable)) {
    byName += calls.count;
    await note(calls, (settings) => outcomeByName(settings, today, calls));
  }
  const changed = [...groups.values()].toSorted((a, b) => b.overruled - a.overruled || b.count - a.count);
  return {
    inFull: inFull.length,
    byName,
    notReplayed: (past[0]?.total ?? 0) - byName,
    changed: changed.reduce((sum, { count }) => sum + count, 0),
    groups: changed.slice(0, MAX_SHOWN),
  };
}
