import { useState, type KeyboardEvent } from 'react';
import { useLocale } from 'react-aria-components';
import type { ActionCategory, LadderRowFragment, Rung } from '../../generated/graphql.ts';
import { useTerms } from '../../terms/messages.ts';
import { RUNGS } from '../../terms/values.ts';
import { COLUMNS, LadderRow } from './ladder-row.tsx';
import { useText } from './messages.ts';

interface LadderGridProps {
  entries: readonly LadderRowFragment[];
  workspaceEntries: readonly LadderRowFragment[];
  agentId: string | undefined;
  onOpen: (category: ActionCategory, rung: Rung | 'INHERIT') => void;
}

/** One tab stop. Arrow keys move between cells, and only Enter or Space chooses one. */
export function LadderGrid({ entries, workspaceEntries, agentId, onOpen }: LadderGridProps) {
  const t = useText();
  const term = useTerms();
  const forward = useLocale().direction === 'rtl' ? -1 : 1;
  const [focus, setFocus] = useState({ row: 0, column: 1 });

  function move(event: KeyboardEvent) {
    const { row, column } = focus;
    const targets: Record<string, [number, number]> = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - forward],
      ArrowRight: [row, column + forward],
      Home: [event.ctrlKey ? 0 : row, 0],
      End: [event.ctrlKey ? entries.length - 1 : row, RUNGS.length],
    };
    const target = targets[event.key];
    if (!target || event.altKey) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-cell="${target.join()}"]`)?.focus();
  }

  return (
    <div role="grid" aria-label={t('title')} onKeyDown={move} className="@container">
      <div role="row" className={`${COLUMNS} pb-3 @max-2xl:sr-only`}>
        <div role="columnheader" className="self-end text-xs font-semibold text-muted">
          {t('category')}
        </div>
        {RUNGS.map((rung) => (
          <div key={rung} role="columnheader" className="px-2 text-center">
            <div className="font-semibold">{term(`rung.${rung}`)}</div>
            <div className="text-xs text-muted">{term(`meaning.${rung}`)}</div>
          </div>
        ))}
      </div>
      {entries.map((entry, row) => (
        <LadderRow
          key={entry.category}
          entry={entry}
          agentId={agentId}
          workspaceRung={
            agentId ? workspaceEntries.find(({ category }) => category === entry.category)?.rung : undefined
          }
          onOpen={(rung) => onOpen(entry.category, rung)}
          cellProps={(column) => ({
            'data-cell': `${row},${column}`,
            tabIndex: focus.row === row && focus.column === column ? 0 : -1,
            onFocus: () => setFocus({ row, column }),
          })}
        />
      ))}
    </div>
  );
}
