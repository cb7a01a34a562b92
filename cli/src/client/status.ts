import { send } from './api.ts';
import { ACTIVE_PAUSES, OVERVIEW, STATUS } from './operations/status.ts';
import { facts, table, type Report } from './output.ts';

const TROUBLES = {
  UNREACHABLE: 'the database is not answering',
  READ_ONLY: 'the database is read-only',
  DISK_FULL: "the database's disk is full",
};

export async function status(): Promise<Report> {
  const { currentGateKey: key, safeMode, pause } = await send(STATUS, {});
  // The overview needs the database, which in safe mode may not be answering.
  const [{ activePauses }, counted] = await Promise.all([
    send(ACTIVE_PAUSES, {}),
    safeMode.active || key?.scope !== 'SERVICE' ? null : send(OVERVIEW, {}),
  ]);
  // When the stored pauses cannot be read, one is assumed. Only those that the replica holds are known.
  const known = activePauses.filter(({ unverified, unstored }) => unstored || !unverified);
  const pauses = known.length === 0 && activePauses.length > 0 ? null : known;
  const overview = counted?.safetyOverview ?? null;
  const paused = pause.scope === 'PLATFORM' ? 'The platform is stopped' : 'The workspace is paused';
  const running = pauses?.length ? 'Running, except for the pauses below' : 'Running';
  const text = facts({
    State: safeMode.cause ? `Safe mode: ${TROUBLES[safeMode.cause]}` : pause.paused ? paused : running,
    Address: key?.publicUrl,
    Workspace: key?.workspaceId,
    Key: key && `${key.label} (${key.scope.toLowerCase()})`,
    Agent: key?.agentId,
    ...(overview && {
      Waiting: overview.waiting,
      'Unknown outcomes': overview.unknown,
      Escalations: overview.openEscalations,
      Today: `${overview.heldToday} held, ${overview.refusedToday} refused`,
      Runs: `${overview.runningRuns} running, ${overview.parkedRuns} parked`,
      'Worker last seen': overview.workerSeenAt ?? 'never',
    }),
  });
  if (pauses?.length) {
    const rows = pauses.map((one) => [one.scope, one.scopeId, one.pausedAt, one.pausedBy?.name, one.reason]);
    text.push('', ...table([['PAUSED', 'ID', 'SINCE', 'BY', 'REASON'], ...rows]));
    for (const { scope, scopeId } of pauses.filter(({ unstored }) => unstored)) {
      const name = scopeId === null ? `the ${scope.toLowerCase()}` : `${scope.toLowerCase()} ${scopeId}`;
      text.push(
        ...facts({
          'Not stored yet': `the pause of ${name}. It holds only on this replica, until it restarts.`,
        }),
      );
    }
  }
  return { json: { key, safeMode, pause, pauses, overview }, text };
}
