import { graphql } from '../../generated/index.ts';
import type { ManifestEntryFragment, ManifestsQuery } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { CodeBlock, CodeList, Untrusted } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { CATEGORIES } from '../../terms/values.ts';
import { useConfirmed } from '../classification/use-confirmed.tsx';
import { useText } from './messages.ts';

graphql(`
  fragment ManifestEntry on ToolManifestEntry {
    pattern
    category
  }
`);

const AcceptManifest = graphql(`
  mutation AcceptManifest($input: ToolManifestInput!) {
    acceptToolManifest(input: $input) {
      id
    }
  }
`);

const EXAMPLE = 'name: my-tools\ntools:\n  search_*: read.external\n  send_invoice: message.external';

export function ManifestEntries({ entries }: { entries: readonly ManifestEntryFragment[] }) {
  const term = useTerms();
  return (
    <dl className="flex flex-col gap-2">
      {CATEGORIES.map((category) => {
        const patterns = entries.filter((entry) => entry.category === category).map(({ pattern }) => pattern);
        return (
          patterns.length > 0 && (
            <div key={category}>
              <dt className="font-medium">{term(`category.${category}`)}</dt>
              <dd>
                <CodeList items={patterns} />
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

interface ManifestDialogProps extends Closable {
  choices: ManifestsQuery['shippedToolManifests'];
  connectionId?: string;
  suggested?: string;
}

export function ManifestDialog({ choices, connectionId, suggested, onClose }: ManifestDialogProps) {
  const t = useText();
  const [{ shipped, text }, field] = useFields({
    shipped: connectionId ? suggested : choices[0]?.name,
    text: '',
  });
  const save = useSave(AcceptManifest, onClose);
  const { act, confirmName, field: confirmation } = useConfirmed(save);
  const chosen = choices.find(({ name }) => name === shipped);
  const onSubmit = () =>
    save.run({ input: { connectionId, confirmName, ...(chosen ? { shipped } : { text }) } });
  return (
    <Dialog isWide title={t('add')} onClose={onClose} submit={{ label: t('accept'), act, onSubmit }}>
      <Select
        label={t('which')}
        options={[
          ...choices.map(({ name }) => ({ value: name, label: name })),
          { value: undefined, label: t('own') },
        ]}
        {...field('shipped')}
      />
      {chosen ? (
        <>
          <p className="text-muted">
            <Untrusted text={chosen.description} />
          </p>
          <ManifestEntries entries={chosen.entries} />
        </>
      ) : (
        <>
          <TextField label={t('text')} rows={8} isCode isRequired {...field('text')} />
          <CodeBlock text={EXAMPLE} />
        </>
      )}
      {connectionId && <Notice tone="info">{t('acceptsTools')}</Notice>}
      {confirmation}
    </Dialog>
  );
}
