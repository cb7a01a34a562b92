import { Eraser, MessageCircle, Settings2, X } from 'lucide-react';
import { useState } from 'react';
import { Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Empty, Loaded } from '../../kit/loaded.tsx';
import { useMissingRole } from '../../access/session/viewer.ts';
import { useText as useShellText } from '../../shell/messages.ts';
import { Chat } from './chat.tsx';
import { useOpenLink } from './commands.ts';
import { useText } from './messages.ts';
import { ModelDialog } from './model-dialog.tsx';
import { useConversation } from './use-conversation.ts';

const AssistantModel = graphql(`
  query AssistantModel {
    assistantModel {
      baseUrl
      model
      keySavedAt
      version
    }
  }
`);

export default function AssistantPanel({ isOpen, onClose }: { isOpen: boolean; onClose: () => void }) {
  const t = useText();
  const shell = useShellText();
  const openLink = useOpenLink();
  const conversation = useConversation();
  const missingRole = useMissingRole('OWNER');
  const [isEditing, setEditing] = useState(false);
  const query = useLiveQuery(AssistantModel, {}, ['SETTINGS']);
  const stored = query.data?.assistantModel ?? null;
  const quiet = { variant: 'quiet', size: 'small', className: 'min-h-10' } as const;

  function onOpen(link: string) {
    onClose();
    openLink(link);
  }

  return (
    <ModalOverlay
      isDismissable
      isOpen={isOpen}
      onOpenChange={onClose}
      className="fixed inset-0 z-40 bg-scrim"
    >
      <Modal className="ms-auto h-dvh w-full max-w-md border-s bg-surface shadow-float">
        <Dialog className="flex h-full flex-col outline-none">
          <div className="flex items-center gap-1 border-b py-2 ps-4 pe-2">
            <Heading slot="title" className="flex-1 text-base font-semibold">
              {shell('assistant')}
            </Heading>
            {conversation.exchanges.length > 0 && (
              <Button
                {...quiet}
                icon={Eraser}
                aria-label={t('clear')}
                isDisabled={conversation.isAnswering}
                onPress={conversation.clear}
              />
            )}
            {stored && !missingRole && (
              <Button
                {...quiet}
                icon={Settings2}
                aria-label={t('modelTitle')}
                onPress={() => setEditing(true)}
              />
            )}
            <Button {...quiet} icon={X} aria-label={t('close')} onPress={onClose} />
          </div>
          {stored ? (
            <Chat conversation={conversation} host={new URL(stored.baseUrl).host} onOpen={onOpen} />
          ) : (
            <div className="overflow-y-auto p-4">
              <Loaded query={query}>
                {() => (
                  <Empty icon={MessageCircle} title={t('noModel')}>
                    <p>{t('howToAdd')}</p>
                    <Button
                      variant="primary"
                      className="my-4"
                      disabledReason={missingRole}
                      onPress={() => setEditing(true)}
                    >
                      {t('add')}
                    </Button>
                    <p>{t('paletteWorks')}</p>
                  </Empty>
                )}
              </Loaded>
            </div>
          )}
          {isEditing && <ModelDialog stored={stored} onClose={() => setEditing(false)} />}
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
