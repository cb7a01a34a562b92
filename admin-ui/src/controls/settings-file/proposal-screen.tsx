import { Link, useSearch } from '@tanstack/react-router';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/gql.ts';
import { Button } from '../../kit/button.tsx';
import { Facts } from '../../kit/facts.tsx';
import { Loaded, None } from '../../kit/loaded.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Page } from '../../kit/page.tsx';
import { RelativeTime } from '../../kit/time.tsx';
import { toast } from '../../kit/toast.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { ApproveDialog } from './approve-dialog.tsx';
import { ChangesPanel, type Proposal } from './changes-panel.tsx';
import { useText } from './messages.ts';
import { ReplayPanel } from './replay-panel.tsx';
import { STATE_TONES } from './state-badge.tsx';

const ProposalQuery = graphql(`
  query SettingsProposal($id: ID!) {
    settingsProposal(id: $id) {
      id
      state
      digest
      confirmNames
      proposedBy
      proposedAt
      decidedBy {
        name
      }
      changes {
        section
        name
        kind
        effect
        kept
        removed
        added
      }
    }
  }
`);

const Reject = graphql(`
  mutation RejectSettingsProposal($id: ID!) {
    rejectSettingsProposal(id: $id) {
      state
    }
  }
`);

function Decision({ proposal }: { proposal: Proposal }) {
  const t = useText();
  const reject = useAct(Reject, () => toast(t('about.REJECTED')));
  return (
    <>
      <ErrorNotice error={reject.error} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button
          disabledReason={useMissingRole('OWNER')}
          isPending={reject.pending}
          onPress={() => reject.run({ id: proposal.id })}
        >
          {t('reject')}
        </Button>
        <DialogButton name="approve" label={t('approve')} variant="primary" size="normal">
          {(onClose) => <ApproveDialog proposal={proposal} onClose={onClose} />}
        </DialogButton>
      </div>
    </>
  );
}

function Review({ proposal }: { proposal: Proposal }) {
  const t = useText();
  const term = useTerms();
  const { id, state, digest, proposedBy, proposedAt, decidedBy, changes } = proposal;
  return (
    <>
      <Notice tone={STATE_TONES[state]} title={t(`state.${state}`)} role="status">
        {t(`about.${state}`)}
      </Notice>
      <Facts
        facts={[
          [t('proposedBy'), <Untrusted key="by" text={proposedBy} />],
          [term('word.when'), <RelativeTime key="at" value={proposedAt} />],
          [t('decidedBy'), decidedBy && <Untrusted text={decidedBy.name} />],
          [t('digest'), <Code key="digest" text={digest} />],
        ]}
      />
      <ChangesPanel changes={changes} />
      {state === 'OPEN' && (
        <>
          <ReplayPanel id={id} />
          <Decision key={id} proposal={proposal} />
        </>
      )}
    </>
  );
}

export function ProposalScreen() {
  const t = useText();
  const { id = '' } = useSearch({ from: '/shell/settings/proposal' });
  return (
    <Page
      title={t('title')}
      back={
        <Link to="/settings" className="link">
          {t('back')}
        </Link>
      }
    >
      <Loaded query={useLiveQuery(ProposalQuery, { id }, ['SETTINGS', 'ACTIVITY'])}>
        {({ settingsProposal: proposal }) =>
          proposal ? <Review proposal={proposal} /> : <None>{t('notFound')}</None>
        }
      </Loaded>
    </Page>
  );
}
