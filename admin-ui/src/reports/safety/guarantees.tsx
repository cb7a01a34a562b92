import { Link, linkOptions } from '@tanstack/react-router';
import { ChartNoAxesColumnIncreasing, Gauge, KeyRound, Pause, UserCheck } from 'lucide-react';
import { Panel } from '../../kit/panel.tsx';
import { useText } from './messages.ts';

const GUARANTEES = [
  { id: 'caps', icon: Gauge, evidence: linkOptions({ to: '/refusals', search: { rail: 'CAPS' } }) },
  {
    id: 'rungs',
    icon: ChartNoAxesColumnIncreasing,
    evidence: linkOptions({ to: '/refusals', search: { rail: 'LADDER' } }),
  },
  { id: 'people', icon: UserCheck, evidence: linkOptions({ to: '/inbox', search: { view: 'closed' } }) },
  {
    id: 'pause',
    icon: Pause,
    evidence: linkOptions({ to: '/refusals', search: { rail: 'WORKSPACE_PAUSE' } }),
  },
  { id: 'credentials', icon: KeyRound, evidence: linkOptions({ to: '/tools' }) },
] as const;

export function Guarantees() {
  const t = useText();
  return (
    <Panel title={t('guarantees')}>
      <ul className="flex flex-col gap-4">
        {GUARANTEES.map(({ id, icon: Icon, evidence }) => (
          <li key={id} className="flex gap-3">
            <span className="grid size-9 shrink-0 place-items-center rounded-lg bg-accent-soft text-accent">
              <Icon aria-hidden className="size-4.5" />
            </span>
            <div>
              <h3 className="font-semibold">{t(id)}</h3>
              <p className="text-muted">
                {t(`${id}Detail`)}{' '}
                <Link {...evidence} className="link whitespace-nowrap">
                  {t(`${id}Link`)}
                </Link>
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
