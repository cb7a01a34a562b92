import { OctagonX, Pause, ShieldAlert, ShieldCheck } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { Counts } from '../../kit/facts.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Table } from '../../kit/table.tsx';
import { TONES } from '../../kit/tone.ts';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { PauseButton } from './pause-button.tsx';
import { PauseNote } from './pause-note.tsx';
import { usePauseDialog, usePauses } from './pause-state.tsx';

const LOOKS = {
  running: { icon: ShieldCheck, tone: TONES.good },
  pausedTitle: { icon: Pause, tone: TONES.warn },
  stopped: { icon: OctagonX, tone: TONES.danger },
  unverified: { icon: ShieldAlert, tone: TONES.danger },
};

/** Whether agents are running, the button that changes it, and what a pause has done so far. */
export function PauseControl() {
  const t = useText();
  const term = useTerms();
  const open = usePauseDialog();
  const missingRole = useMissingRole('OWNER');
  const { query, find } = usePauses();
  const [platform, workspace] = [find('PLATFORM'), find('WORKSPACE')];
  const pause = workspace ?? platform;
  const status =
    query.isUnverified && !pause?.unstored
      ? 'unverified'
      : workspace
        ? 'pausedTitle'
        : platform
          ? 'stopped'
          : 'running';
  const { icon: Icon, tone } = LOOKS[status];
  const headline = (
    <div className="flex items-center gap-4">
      <span className={`grid size-12 shrink-0 place-items-center rounded-full ${tone}`}>
        <Icon aria-hidden className="size-6" />
      </span>
      <div className="min-w-0">
        <h2 className="text-lg font-semibold tracking-tight">{t(status)}</h2>
        <p className="text-muted">
          {pause ? <PauseNote pause={pause} /> : status === 'running' && t('runningDetail')}{' '}
          {pause && status === 'unverified' && t('lastKnown')}
        </p>
      </div>
    </div>
  );

  return (
    <section aria-label={t('title')} className="card flex flex-col gap-4 p-4 sm:p-5">
      <div className="flex flex-wrap items-center gap-4">
        <div className="min-w-0 flex-1 basis-64">
          {query.isUnverified ? headline : <Loaded query={query}>{() => headline}</Loaded>}
        </div>
        <div className="flex gap-2 max-sm:w-full max-sm:flex-col-reverse">
          {workspace && (
            <Button variant="quiet" disabledReason={missingRole} onPress={() => open('cancel-in-flight')}>
              {t('cancelInFlight')}
            </Button>
          )}
          <PauseButton />
        </div>
      </div>
      {pause && !query.isUnverified && !pause.unstored && (
        <Counts
          counts={[
            [t('refusedStarts'), pause.refusedStarts],
            [t('cleanlyStopped'), pause.cleanlyStopped],
            [t('stillRunning'), pause.stillRunning],
          ]}
        />
      )}
      {pause && !query.isUnverified && pause.windingDown.length > 0 && (
        <>
          <div>
            <h3 className="font-semibold">{t('windingDown')}</h3>
            <p className="text-muted">{t('windingDownDetail')}</p>
          </div>
          <Table
            label={t('windingDown')}
            rows={pause.windingDown}
            rowKey={(run) => run.id}
            columns={[
              { header: term('scope.RUN'), cell: (run) => <Untrusted text={run.title ?? run.id} /> },
              { header: term('scope.AGENT'), cell: (run) => <Untrusted text={run.agentId} /> },
            ]}
          />
        </>
      )}
    </section>
  );
}
