import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import type { LadderRowFragment, Rung } from '../../generated/graphql.ts';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { toast } from '../../kit/toast.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useTerms } from '../../terms/messages.ts';
import { RUNGS } from '../../terms/values.ts';
import { useText } from './messages.ts';
import { RailSegment } from './rail.tsx';
import { SetRung } from './rung-dialog.tsx';
import { isAbove, rungStatus, type RungStatus } from './rung-status.ts';

export const COLUMNS = 'grid grid-cols-4 @2xl:grid-cols-[minmax(0,2.4fr)_repeat(4,minmax(0,1fr))]';

interface LadderRowProps {
  entry: LadderRowFragment;
  agentId: string | undefined;
  workspaceRung: Rung | undefined;
  onOpen: (rung: Rung | 'INHERIT') => void;
  cellProps: (column: number) => { tabIndex: number; onFocus: () => void };
}

export function LadderRow({ entry, agentId, workspaceRung, onOpen, cellProps }: LadderRowProps) {
  const t = useText();
  const term = useTerms();
  const missingRole = useMissingRole('OWNER');
  const [objection, setObjection] = useState<string>();
  const category = term(`category.${entry.category}`);
  const lower = useAct(SetRung, ({ setRung }) => {
    const now = setRung.entries.find((changed) => changed.category === entry.category);
    if (now) toast(t('changed', { category, rung: term(`rung.${now.rung}`) }));
  });

  function choose(rung: Rung, status: RungStatus) {
    if (status === 'current' || lower.pending) return;
    const problem = missingRole ?? (status === 'available' ? undefined : t(`why.${status}`));
    setObjection(problem);
    if (problem) return;
    // Off discards what is held, so it is the one lowering that asks first.
    if (rung === 'OFF' || isAbove(rung, entry.rung)) onOpen(rung);
    else lower.run({ category: entry.category, rung, agentId, version: entry.version });
  }

  const canReset = !missingRole && entry.decidedBy === (agentId ? 'AGENT' : 'WORKSPACE');
  return (
    <>
      <div
        role="row"
        className={`${COLUMNS} items-center border-t py-2 @max-2xl:nth-2:border-0 @2xl:min-h-[4.875rem] @2xl:py-1`}
      >
        <div
          role="rowheader"
          {...(!canReset && cellProps(0))}
          className="col-span-4 rounded-md pe-3 @2xl:col-span-1"
        >
          <div className="font-semibold">{category}</div>
          <div className="text-xs/5 text-muted">{term(`covers.${entry.category}`)}</div>
          {(agentId || entry.decidedBy !== 'PLATFORM') && (
            <div className="text-xs/6 font-medium text-info">
              {term(`source.${entry.decidedBy}`)}
              {canReset && (
                <button
                  type="button"
                  {...cellProps(0)}
                  aria-label={t('inheritLabel', { category })}
                  onClick={() => onOpen('INHERIT')}
                  className="link ms-2 cursor-pointer"
                >
                  {t('inherit')}
                </button>
              )}
            </div>
          )}
        </div>
        {RUNGS.map((rung, index) => {
          const status = rungStatus(entry, rung, workspaceRung);
          const isChoice = status === 'available' && !missingRole;
          return (
            <div key={rung} role="gridcell" aria-selected={status === 'current'} className="h-full">
              <button
                type="button"
                {...cellProps(index + 1)}
                aria-label={t('cell', { category, rung: term(`rung.${rung}`), status: t(`cell.${status}`) })}
                aria-disabled={!isChoice}
                onClick={() => choose(rung, status)}
                className={`flex size-full flex-col items-center gap-0.5 rounded-lg py-2 text-xs -outline-offset-2 @2xl:justify-center ${isChoice ? 'cursor-pointer hover:bg-accent-soft' : ''} ${status === 'current' ? 'font-bold' : isChoice ? 'font-medium text-accent' : 'text-muted'}`}
              >
                <span className="font-semibold @2xl:hidden">{term(`rung.${rung}`)}</span>
                <RailSegment entry={entry} rung={rung} />
                {t(`cell.${status}`)}
              </button>
            </div>
          );
        })}
      </div>
      {(objection ?? lower.error) && (
        <div role="row" className="pb-3">
          <div role="gridcell" aria-colspan={RUNGS.length + 1}>
            {objection ? (
              <Notice tone="warn" role="alert">
                {objection}
              </Notice>
            ) : (
              <ErrorNotice error={lower.error} />
            )}
          </div>
        </div>
      )}
    </>
  );
}
