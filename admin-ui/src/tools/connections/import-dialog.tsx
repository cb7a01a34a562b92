import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import type { ImportServersMutation } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import type { Closable } from '../../shell/dialog-button.tsx';
import { awaitsSignIn, SignInBadge } from '../sign-in/sign-in-status.tsx';
import { useText } from './messages.ts';
import { SkippedTools } from './skipped-tools.tsx';

const ImportServers = graphql(`
  mutation ImportServers($text: String) {
    importMcpServers(text: $text) {
      name
      note
      connection {
        id
        signIn {
          state
        }
        listing {
          error
          skippedTools {
            name
            reason
          }
        }
      }
    }
  }
`);

function Outcome({ connection, note }: Omit<ImportServersMutation['importMcpServers'][number], 'name'>) {
  const t = useText();
  if (!connection) return <Badge tone="warn">{t('skipped')}</Badge>;
  if (awaitsSignIn(connection)) return <SignInBadge state="NEEDED" />;
  if (connection.listing?.error) return <Badge tone="danger">{t('importedDead')}</Badge>;
  return (
    <Badge tone={note || connection.listing?.skippedTools.length ? 'warn' : 'good'}>{t('imported')}</Badge>
  );
}

export function ImportDialog({ onClose }: Closable) {
  const t = useText();
  const [text, setText] = useState('');
  const [report, setReport] = useState<ImportServersMutation>();
  const act = useAct(ImportServers, setReport);
  if (!report)
    return (
      <Dialog
        isWide
        title={t('import')}
        onClose={onClose}
        submit={{ label: t('import'), act, onSubmit: () => act.run({ text: text.trim() || null }) }}
      >
        <TextField
          label={t('importText')}
          description={t('importHint')}
          rows={10}
          value={text}
          onChange={setText}
          isCode
          autoComplete="off"
        />
      </Dialog>
    );
  return (
    <Dialog key="report" isWide title={t('import')} onClose={onClose}>
      <ul className="divide-y">
        {report.importMcpServers.map(({ name, note, connection }) => (
          <li key={name} className="py-2">
            <Outcome connection={connection} note={note} />{' '}
            {connection ? (
              <Link to="/tools" search={{ connection: connection.id }} className="link">
                <Untrusted text={name} />
              </Link>
            ) : (
              <Untrusted text={name} />
            )}
            {connection?.listing?.error && !awaitsSignIn(connection) && (
              <p className="text-muted">
                <Untrusted text={connection.listing.error} />
              </p>
            )}
            <div className="my-2 empty:hidden">
              <SkippedTools tools={connection?.listing?.skippedTools ?? []} />
            </div>
            {note && (
              <p className="text-muted">
                <Untrusted text={note} />
              </p>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
