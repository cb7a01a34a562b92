import { RefreshCw } from 'lucide-react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { ConnectionRowFragment, PinnedFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { None } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Table } from '../../kit/table.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { awaitsSignIn } from '../sign-in/sign-in-status.tsx';
import { SkippedTools } from './skipped-tools.tsx';
import { useText } from './messages.ts';
import { needsCategory, NoCategoryNotice } from './no-category.tsx';
import { needsReview, ReviewDialog, useCategoryNames } from './review-dialog.tsx';

const RefreshTools = graphql(`
  mutation RefreshTools($id: ID!) {
    refreshConnectionTools(id: $id) {
      id
    }
  }
`);

export const TONES = { ACCEPTED: 'good', NEW: 'info', CHANGED: 'warn', REMOVED: 'neutral' } as const;

const needsOwner = (tool: PinnedFragment) => needsReview(tool) || needsCategory(tool);

export function PinnedToolsPanel({
  connection: { id, listing, signIn },
  tools,
}: {
  connection: ConnectionRowFragment;
  tools: PinnedFragment[];
}) {
  const t = useText();
  const term = useTerms();
  const namesOf = useCategoryNames();
  const missingRole = useMissingRole('OWNER');
  const refresh = useAct(RefreshTools);
  const waiting = tools.filter(needsOwner);
  return (
    <Panel
      title={t('tools')}
      description={t('toolsDetail')}
      actions={
        <div className="flex flex-wrap gap-2">
          <Button
            size="small"
            icon={RefreshCw}
            disabledReason={missingRole}
            isPending={refresh.pending}
            onPress={() => refresh.run({ id })}
          >
            {t('refresh')}
          </Button>
          {waiting.length > 1 && (
            <DialogButton name="review" label={t('reviewAll')}>
              {(onClose) => <ReviewDialog connectionId={id} tools={waiting} onClose={onClose} />}
            </DialogButton>
          )}
        </div>
      }
    >
      <ErrorNotice error={refresh.error} />
      {listing?.error && !awaitsSignIn({ signIn }) && (
        <Notice tone="danger" title={t('unreachable')}>
          <Untrusted text={listing.error} />
        </Notice>
      )}
      <SkippedTools tools={listing?.skippedTools ?? []} />
      <NoCategoryNotice count={tools.filter(needsCategory).length} />
      {tools.length === 0 ? (
        <None>{t('noTools')}</None>
      ) : (
        <Table
          label={t('tools')}
          rows={tools}
          rowKey={({ name }) => name}
          columns={[
            { header: term('word.tool'), cell: ({ name }) => <Code text={name} /> },
            {
              header: t('status'),
              cell: (tool) =>
                needsCategory(tool) ? (
                  <Badge tone="warn">{t('needsCategory')}</Badge>
                ) : (
                  <Badge tone={TONES[tool.status]}>{t(`status.${tool.status}`)}</Badge>
                ),
            },
            { header: term('word.category'), cell: namesOf },
          ]}
          actions={(tool) =>
            tool.digest && (
              <DialogButton
                name={`review-${tool.name}`}
                label={t('review')}
                subject={tool.name}
                variant={needsOwner(tool) ? 'secondary' : 'quiet'}
              >
                {(onClose) => <ReviewDialog connectionId={id} tools={[tool]} onClose={onClose} />}
              </DialogButton>
            )
          }
        />
      )}
      {listing && (
        <p className="text-xs text-muted">
          {t('checked', { when: <RelativeTime value={listing.checkedAt} /> })}
        </p>
      )}
    </Panel>
  );
}
