import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAct, type ActState } from '../../api/use-act.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { ErrorNotice, Notice } from '../../kit/notice.tsx';
import { toast } from '../../kit/toast.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useText } from './messages.ts';
import type { Settings } from './settings.ts';

const SendTest = graphql(`
  mutation SendTest($channel: SafetyNotificationChannel!) {
    sendSafetyNotificationTest(channel: $channel) {
      delivered
    }
  }
`);

interface CommonProps {
  /** Of the latest message, a test included. */
  problem: string | null | undefined;
  /** More buttons. */
  children?: ReactNode;
}

interface ChannelTestProps extends CommonProps {
  /** No event is ticked for it. */
  isSilent: boolean;
  act: ActState;
  onSend: () => void;
  disabledReason?: string;
}

export function useTestOutcome() {
  const t = useText();
  return ({ delivered }: { delivered: boolean }) => toast(t(delivered ? 'testSent' : 'lastFailed'));
}

/** Whatever keeps a channel from being heard, and a button that tries it. */
export function ChannelTest({ problem, isSilent, act, onSend, disabledReason, children }: ChannelTestProps) {
  const t = useText();
  return (
    <>
      {isSilent && <Notice tone="warn">{t('noneTicked')}</Notice>}
      {problem && (
        <Notice tone="danger" title={t('lastFailed')}>
          <Untrusted text={problem} />
        </Notice>
      )}
      <ErrorNotice error={act.error} />
      <div className="flex flex-wrap gap-2">
        <Button
          size="small"
          icon={Send}
          isPending={act.pending}
          disabledReason={disabledReason}
          onPress={onSend}
        >
          {t('test')}
        </Button>
        {children}
      </div>
    </>
  );
}

export function OwnChannelTest({
  channel,
  settings,
  ...props
}: CommonProps & { channel: 'EMAIL' | 'WEBHOOK' | 'PUSH'; settings: Settings }) {
  const tell = useTestOutcome();
  const act = useAct(SendTest, (data) => tell(data.sendSafetyNotificationTest));
  const isSilent = !settings.preferences.some(({ channels }) => channels.includes(channel));
  return <ChannelTest {...props} isSilent={isSilent} act={act} onSend={() => act.run({ channel })} />;
}
