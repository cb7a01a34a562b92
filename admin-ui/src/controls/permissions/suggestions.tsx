import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { AgentLink } from '../../terms/links.tsx';
import { GrantDialog } from './grant-dialog.tsx';
import { useText } from './messages.ts';

const PermissionSuggestions = graphql(`
  query PermissionSuggestions($agentId: ID) {
    permissionSuggestions(agentId: $agentId) {
      agentId
      command
      tool
      approvals
    }
  }
`);

/** What people keep approving. Each only opens the dialog, filled in. */
export function Suggestions({ agentId }: { agentId: string | undefined }) {
  const t = useText();
  // The server reads hundreds of decisions for this, so it is not asked again for every new hold.
  const { data, error } = useLiveQuery(PermissionSuggestions, { agentId }, ['SETTINGS']);
  if (!data) return <ErrorNotice error={error} />;
  return data.permissionSuggestions.map((suggestion) => {
    const subject = suggestion.command ?? suggestion.tool ?? '';
    const name = `suggested-${suggestion.agentId}-${subject}`;
    return (
      <Notice
        key={name}
        tone="info"
        action={
          <DialogButton name={name} label={t('review')} subject={subject}>
            {(onClose) => <GrantDialog given={suggestion} onClose={onClose} />}
          </DialogButton>
        }
      >
        {t('suggestion', {
          subject: <Code text={subject} />,
          agent: <AgentLink id={suggestion.agentId} />,
          count: suggestion.approvals,
        })}
      </Notice>
    );
  });
}
