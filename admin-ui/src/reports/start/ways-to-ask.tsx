import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { Snippet } from '../../kit/snippet.tsx';
import { useText } from './messages.ts';
import { snippets } from './snippets.ts';

export const KEY_PLACEHOLDER = 'YOUR_AGENT_KEY';

export function WaysToAsk({ agentKey = KEY_PLACEHOLDER }: { agentKey?: string }) {
  const t = useText();
  const texts = snippets(location.origin, agentKey);
  const ways = Object.keys(texts) as (keyof typeof texts)[];
  return (
    <Tabs>
      <TabList aria-label={t('ways')} className="flex flex-wrap border-b">
        {ways.map((way, index) => (
          <Tab
            key={way}
            id={index}
            className="-mb-px cursor-pointer border-b-2 border-transparent px-3 py-2 font-medium text-muted -outline-offset-2 data-selected:border-accent data-selected:text-ink"
          >
            {way}
          </Tab>
        ))}
      </TabList>
      {ways.map((way, index) => (
        <TabPanel key={way} id={index} className="flex flex-col gap-2 pt-3">
          <p className="text-muted">{t(`way.${way}`)}</p>
          <Snippet text={texts[way]} />
        </TabPanel>
      ))}
    </Tabs>
  );
}
