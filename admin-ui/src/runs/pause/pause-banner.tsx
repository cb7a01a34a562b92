import { Link } from '@tanstack/react-router';
import { OctagonX, Pause, Play, ShieldAlert } from 'lucide-react';
import { Banner } from '../../shell/banner.tsx';
import { useText } from './messages.ts';
import { PauseNote } from './pause-note.tsx';
import { usePauses } from './pause-state.tsx';

export function PauseBanner() {
  const t = useText();
  const { query, find } = usePauses();
  const [platform, workspace] = [find('PLATFORM'), find('WORKSPACE')];
  const promoting = query.error ? 0 : (query.data?.pause.promoting ?? 0);
  const lastKnown = query.error && t('lastKnown');
  const details = (
    <Link to="/pause" className="link text-ink decoration-current">
      {t('details')}
    </Link>
  );
  return (
    <>
      {platform && (
        <Banner tone="danger" icon={OctagonX} title={t('stopped')}>
          <PauseNote pause={platform} /> {!platform.unstored && lastKnown} {details}
        </Banner>
      )}
      {workspace && (
        <Banner tone="warn" icon={Pause} title={t('paused')}>
          <PauseNote pause={workspace} /> {!workspace.unstored && lastKnown} {details}
        </Banner>
      )}
      {!query.data && query.error && (
        <Banner tone="warn" icon={ShieldAlert} title={t('unreadable')}>
          {t('unreadableDetail')}
        </Banner>
      )}
      {!platform && !workspace && promoting > 0 && (
        <Banner tone="good" icon={Play} title={t('resuming')}>
          {t('promoting', { count: promoting })}
        </Banner>
      )}
    </>
  );
}
