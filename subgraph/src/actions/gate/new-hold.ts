import { v7 } from 'uuid';
import { applyDeadline, LIFETIME_MINUTES } from '../holds/approvals/deadline.ts';
import { HeldAction } from '../holds/held-action.entity.ts';
import type { HeldContent } from '../holds/held-content.ts';
import type { Deliverer } from '../holds/delivery.ts';
import { storeDependency, storeImplied } from '../holds/staleness.ts';
import { storableText } from '../../platform/input.ts';
import { policiesCovering } from '../../policy/approval-policies.ts';
import type { HoldFinding } from '../../policy/verdict.ts';
import type { Entry } from './ledger-batch.ts';

export function newHold(
  { content, deliverer }: { content: HeldContent; deliverer: Deliverer },
  { request, settings, verdict, fingerprint, scan }: Entry,
  { category, rung, rail, reason, summary }: HoldFinding,
  now: Date,
): HeldAction {
  const { workspaceId, agentId, tool, payload, runId } = request;
  const route = settings.routes.get(tool);
  const identity = { id: v7(), agentId, tool, destination: route?.destination ?? null };
  // An action on Auto keeps none of the agent's dependencies, since going stale would send it to a person.
  const named = rung === 'AUTO' ? [] : request.dependsOn;
  const call = { payload, context: verdict.context };
  const hold = Object.assign(new HeldAction(), identity, scan?.stored ?? content.seal(identity, call), {
    workspaceId,
    runId,
    missionId: request.run?.missionId ?? null,
    inSession: request.session !== null,
    project: request.session?.project ?? null,
    awaitedUntil: null,
    awaitedBy: null,
    connectionId: route?.connectionId ?? null,
    category,
    categories: [...verdict.categories],
    rung,
    rail,
    reason,
    summary: storableText(summary, 500),
    heldByRule: verdict.findings.some((finding) => finding.rail === 'RULES'),
    cost: verdict.cost,
    fingerprint,
    repeatOfId: null,
    storedState: 'WAITING',
    dependencies: [
      ...named.map(storeDependency),
      ...deliverer.impliedDependencies(route, payload).map(storeImplied),
    ],
    staleReason: null,
    heldAt: now,
    readAt: now,
    expiresAt: new Date(now.getTime() + LIFETIME_MINUTES * 60_000),
    deadlineMinutes: null,
    runsAt: null,
    closedAt: null,
    edited: false,
    mayAskAgain: false,
    awaitingRelease: false,
    attempts: 0,
  } satisfies Partial<HeldAction>);
  if (rung !== 'AUTO') applyDeadline(hold, policiesCovering(settings, request, verdict.categories));
  // A large payload must be let go of while its ask waits.
  if (!scan) content.rememberAsked(hold, call);
  return hold;
}
