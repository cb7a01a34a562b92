import { AWAIT_RESUME, refuse, type PauseCheck } from '../verdict.ts';

const stopped = (summary: string, advice = AWAIT_RESUME) =>
  refuse({ rail: 'SCOPE_PAUSE', reason: 'SCOPE_PAUSED', summary, advice });

const SESSION_CANCELLED = stopped(
  'An owner cancelled this session, and it cannot be resumed.',
  'Do not retry. Tell the person you work for to start a new session.',
);

export const scopePause: PauseCheck = ({ paused }, { agentId, missionId, run }) => {
  if (agentId !== null && paused.AGENT.has(agentId)) return stopped(`Agent ${agentId} is paused.`);
  const mission =
    paused.MISSION.size > 0 && [run?.missionId, missionId].find((id) => id && paused.MISSION.has(id));
  if (mission) return stopped(`Mission ${mission} is paused.`);
  if (!run) return null;
  if (run.isSession && run.state === 'CANCELLED') return SESSION_CANCELLED;
  if (paused.RUN.has(run.id))
    return stopped(`${run.isSession ? 'This session' : `Run ${run.id}`} is paused.`);
  if (run.state === 'RUNNING') return null;
  if (run.state === 'PARKED') return stopped(`Run ${run.id} is parked.`, 'Wait until it is released.');
  if (run.state === null) return stopped(`Run ${run.id} is unknown.`, 'Start it with startGatedRun first.');
  return stopped(`Run ${run.id} is over (${run.state.toLowerCase()}).`, 'Do not retry in this run.');
};
