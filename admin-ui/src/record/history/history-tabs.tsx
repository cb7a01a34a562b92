import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import type { HistoryProps } from './history-filters.tsx';
import { HistoryPanel } from './history-panel.tsx';
import { useText } from './messages.ts';

const TAB =
  '-mb-px cursor-pointer border-b-2 border-transparent px-3 py-2 font-medium text-muted -outline-offset-2 data-selected:border-accent data-selected:text-ink';
const PANEL = 'flex flex-col gap-5 pt-5';

/** Puts the page of an agent or a run on one tab, and its history on another. */
export function HistoryTabs({ children, ...history }: HistoryProps & { children: ReactNode }) {
  const t = useText();
  return (
    <Tabs
      selectedKey={history.search.tab ?? 'overview'}
      onSelectionChange={(key) => history.onChange({ tab: key === 'history' ? key : undefined })}
    >
      <TabList aria-label={t('views')} className="flex border-b">
        <Tab id="overview" className={TAB}>
          {t('overview')}
        </Tab>
        <Tab id="history" className={TAB}>
          {t('title')}
        </Tab>
      </TabList>
      <TabPanel id="overview" className={PANEL}>
        {children}
      </TabPanel>
      <TabPanel id="history" className={PANEL}>
        <HistoryPanel {...history} />
      </TabPanel>
    </Tabs>
  );
}
