import { useState } from 'react';
import { useIntl } from 'react-intl';
import { graphql } from '../../generated/index.ts';
import type { ActionCategory, PinnedFragment } from '../../generated/graphql.ts';
import { Dialog } from '../../kit/dialog.tsx';
import { visibleJson } from '../../kit/hidden-characters.ts';
import { Notice } from '../../kit/notice.tsx';
import { Code, CodeBlock } from '../../kit/untrusted.tsx';
import { PayloadDiff } from '../../actions/payload/payload-diff.tsx';
import { HiddenWarning } from '../../actions/payload/payload-view.tsx';
import { useSave, type Closable } from '../../shell/dialog-button.tsx';
import { CategorySelect } from '../../terms/category-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useConfirmed } from '../classification/use-confirmed.tsx';
import { useText } from './messages.ts';
import { NoCategoryNotice } from './no-category.tsx';

graphql(`
  fragment Pinned on PinnedTool {
    name
    status
    digest
    offered
    accepted
    categories
    suggestedCategory
  }
`);

const AcceptTools = graphql(`
  mutation AcceptTools($connectionId: ID!, $tools: [ToolAcceptanceInput!]!, $confirmName: String) {
    acceptConnectionTools(connectionId: $connectionId, tools: $tools, confirmName: $confirmName) {
      id
    }
  }
`);

export const needsReview = ({ status }: Pick<PinnedFragment, 'status'>) =>
  status === 'NEW' || status === 'CHANGED';

export function useCategoryNames() {
  const t = useText();
  const term = useTerms();
  const intl = useIntl();
  return ({ categories }: PinnedFragment) =>
    intl.formatList(categories.map((category) => term(`category.${category}`))) || t('noCategory');
}

export function ReviewDialog({
  connectionId,
  onClose,
  ...given
}: Closable & { connectionId: string; tools: PinnedFragment[] }) {
  const t = useText();
  const term = useTerms();
  const namesOf = useCategoryNames();
  // Held still, so that what is accepted is what was read. The server refuses a digest that has moved on.
  const [shown] = useState(given.tools);
  const [chosen, choose] = useState<Record<string, ActionCategory | null>>({});
  const save = useSave(AcceptTools, onClose);
  const { act, confirmName, field } = useConfirmed(save);
  const tools = shown.flatMap(({ name, digest }) => (digest ? { name, digest, category: chosen[name] } : []));
  return (
    <Dialog
      isWide
      title={t('reviewTitle')}
      onClose={onClose}
      submit={{ label: t('accept'), act, onSubmit: () => save.run({ connectionId, tools, confirmName }) }}
    >
      <Notice>{t('reviewDetail')}</Notice>
      {shown.map((tool) => (
        <div
          key={tool.name}
          role="group"
          aria-label={tool.name}
          className="flex flex-col gap-2 border-t pt-3"
        >
          <h3 className="font-semibold">
            <Code text={tool.name} />
          </h3>
          <HiddenWarning within={[tool.name, tool.offered]} />
          {tool.status === 'CHANGED' ? (
            <PayloadDiff before={tool.accepted} after={tool.offered} />
          ) : (
            <CodeBlock text={visibleJson(tool.offered)} />
          )}
          <CategorySelect
            noneLabel={t('keepCategory', { categories: namesOf(tool) })}
            value={chosen[tool.name] ?? null}
            onChange={(category) => choose({ ...chosen, [tool.name]: category })}
          />
          {tool.suggestedCategory && (
            <p className="text-xs text-muted">
              {t('suggests', { category: term(`category.${tool.suggestedCategory}`) })}
            </p>
          )}
        </div>
      ))}
      <NoCategoryNotice
        count={shown.filter(({ name, categories }) => categories.length === 0 && !chosen[name]).length}
      />
      {field}
    </Dialog>
  );
}
