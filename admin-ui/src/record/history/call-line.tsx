import { Code } from '../../kit/untrusted.tsx';
import { RunName } from '../../runs/run-name.tsx';
import { AgentLink, RunLink } from '../../terms/links.tsx';

/** What a call was: its tool, and its headline if one was kept. */
export function CallLine({ tool, headline }: { tool?: string | null; headline?: string | null }) {
  if (!tool) return null;
  return (
    <p className="flex flex-wrap items-baseline gap-x-2">
      <span className="font-semibold">
        <Code text={tool} />
      </span>
      {headline && <Code text={headline} />}
    </p>
  );
}

export function AgentAndRun({ agentId, runId }: { agentId?: string | null; runId?: string | null }) {
  return (
    <div className="max-w-48 min-w-24">
      {agentId && <AgentLink id={agentId} />}
      {runId && (
        <p className="text-xs/6">
          <RunLink id={runId}>
            <RunName id={runId} />
          </RunLink>
        </p>
      )}
      {!agentId && !runId && '–'}
    </div>
  );
}
