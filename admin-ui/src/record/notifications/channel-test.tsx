import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAct } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { toast } from '../../kit/toast.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';

const SendTest = graphql(`
  mutation SendTest($channel: SafetyNotificationChannel!) {
    sendSafetyNotificationTest(channel: $channel) {
      delivered
    }
  }
`);

interface ChannelTestProps {
  channel: 'EMAIL' | 'WEBHOOK';
  /** Of the latest message, a test included. */
  problem: string | null | undefined;
  /** More buttons. */
  children?: ReactNode;
}

export function ChannelTest({ channel, problem, children }: ChannelTestProps) {
  const t = useText();
  const act = useAct(SendTest, (data) =>
    toast(t(data.sendSafetyNotificationTest.delivered ? 'testSent' : 'lastFailed')),
  );
  return (
    <>
      {problem && (
        <Notice tone="danger" title={t('lastFailed')}>
          <Untrusted text={problem} />
        </Notice>
      )}
      <ErrorNotice error={act.error} />
      <div className="flex flex-wrap gap-2">
        <Button size="small" icon={Send} isPending={act.pending} onPress={() => act.run({ channel })}>
          {t('test')}
        </Button>
        {children}
      </div>
    </>
  );
}
