import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import type { ToolOverridesQuery } from '../../generated/graphql.ts';
import { Notice } from '../../kit/notice.tsx';
import { DialogButton } from '../../shell/dialog-button.tsx';
import { useTerms } from '../../terms/messages.ts';
import { ClassifyDialog } from '../classification/classify-dialog.tsx';
import { categoryOf, type Entry } from './choices.ts';
import { useText } from './messages.ts';

const ToolOverrides = graphql(`
  query ToolOverrides($connectionName: String!, $toolNames: [String!]!) {
    toolOverrides(connectionName: $connectionName, toolNames: $toolNames) {
      toolName
      name
      category
      rung
      cost
    }
  }
`);

export type Override = ToolOverridesQuery['toolOverrides'][number];

/** The owners' classifications that come before these entries. */
export function useOverrides(connectionName: string, entries: Entry[]) {
  const toolNames = entries.map(({ toolName }) => toolName);
  const query = useLiveQuery(ToolOverrides, { connectionName, toolNames }, ['SETTINGS']);
  // The last answer stays while the next is fetched, so that the form does not jump as someone types.
  const [last, keep] = useState(query.data);
  if (query.data && query.data !== last) keep(query.data);
  return { ...query, data: query.data ?? last };
}

export function OverrideNotice({ override, entry }: { override: Override; entry: Entry }) {
  const t = useText();
  const term = useTerms();
  const { name, category, rung, cost } = override;
  const listed = categoryOf(entry);
  return (
    <Notice
      tone={listed === category ? 'info' : 'warn'}
      action={
        <DialogButton name={`classify-${name}`} label={t('reclassify')} subject={name}>
          {(onClose) => <ClassifyDialog isEdit given={{ pattern: name, category, cost }} onClose={onClose} />}
        </DialogButton>
      }
    >
      {t('overridden', { category: term(`category.${category}`), rung: term(`rung.${rung}`) })}
    </Notice>
  );
}
