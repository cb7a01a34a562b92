import { useSearch } from '@tanstack/react-router';
import { Pause, Play } from 'lucide-react';
import { useState } from 'react';
import { useAct } from '../../api/use-act.ts';
import { useLiveQuery, usePolling } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Button } from '../../kit/button.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { Loaded } from '../../kit/loaded.tsx';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import type { Closable } from '../../shell/dialog-button.tsx';
import { useText } from './messages.ts';
import { StopPlatform } from './pause-dialog.tsx';
import { PauseEffects } from './pause-effects.tsx';
import { PauseNote } from './pause-note.tsx';
import { usePauseDialog } from './pause-state.tsx';
import { ResumePlatform } from './resume-dialog.tsx';

const PlatformState = graphql(`
  query PlatformState {
    safetyViewer {
      platformStop {
        paused
        ...PauseNote
      }
    }
  }
`);

function StopDialog({ given = '', onClose }: Closable & { given?: string }) {
  const t = useText();
  const [reason, setReason] = useState(given);
  const act = useAct(StopPlatform, onClose);
  const label = t('pause.PLATFORM');
  return (
    <Dialog
      isWide
      title={label}
      onClose={onClose}
      submit={{ label, variant: 'danger', act, onSubmit: () => act.run({ reason: reason.trim() || null }) }}
    >
      <p>{t('platformDetail')}</p>
      <PauseEffects />
      <TextField
        label={t('reasonField')}
        description={t('reasonHint')}
        value={reason}
        onChange={setReason}
        maxLength={500}
      />
    </Dialog>
  );
}

function RestartDialog({ onClose }: Closable) {
  const t = useText();
  const act = useAct(ResumePlatform, onClose);
  return (
    <Dialog
      title={t('resume.PLATFORM')}
      onClose={onClose}
      submit={{ label: t('resume'), act, onSubmit: () => act.run({}) }}
    >
      <p>{t('resumeDetail')}</p>
    </Dialog>
  );
}

/** The platform stop for an operator who is in no workspace. Every subscription needs one, so this polls. */
export function PlatformStop() {
  const t = useText();
  const query = useLiveQuery(PlatformState, {}, []);
  usePolling(query);
  const { control, scope, reason } = useSearch({ from: '/shell' });
  const open = usePauseDialog();
  const stop = query.data?.safetyViewer.platformStop;
  const verb = stop?.paused ? 'resume' : 'pause';
  return (
    <>
      <Loaded query={query}>
        {() => (
          <Notice
            role="status"
            tone={stop?.paused ? 'danger' : 'good'}
            title={t(stop?.paused ? 'stopped' : 'notStopped')}
          >
            {stop?.paused ? <PauseNote pause={stop} /> : t('platformDetail')}
          </Notice>
        )}
      </Loaded>
      <Button icon={verb === 'pause' ? Pause : Play} onPress={() => open(verb, 'PLATFORM')}>
        {t(`${verb}.PLATFORM`)}
      </Button>
      {scope === 'PLATFORM' && control === 'pause' && <StopDialog given={reason} onClose={() => open()} />}
      {scope === 'PLATFORM' && control === 'resume' && <RestartDialog onClose={() => open()} />}
    </>
  );
}
