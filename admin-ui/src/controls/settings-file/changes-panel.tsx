import type { ActionCategory, SettingsProposalQuery } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Counts } from '../../kit/facts.tsx';
import { Panel } from '../../kit/panel.tsx';
import { Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

export type Proposal = NonNullable<SettingsProposalQuery['settingsProposal']>;
type Change = Proposal['changes'][number];

const EFFECTS = ['LOOSENS', 'MAY_LOOSEN', 'TIGHTENS', 'NEUTRAL'] as const;
const TONES = { LOOSENS: 'danger', MAY_LOOSEN: 'warn', TIGHTENS: 'good', NEUTRAL: 'neutral' } as const;

function Lines({ lines, sign, className }: { lines: readonly string[]; sign: string; className: string }) {
  return lines.map((line) => (
    <div key={line} className={`flex gap-2 px-3 ${className}`}>
      <span className="w-2 shrink-0">{sign}</span>
      <Untrusted text={line} dir="ltr" />
    </div>
  ));
}

function ChangeItem({ change: { section, name, kind, effect, kept, removed, added } }: { change: Change }) {
  const t = useText();
  const term = useTerms();
  const category = name.toUpperCase().replace('.', '_') as ActionCategory;
  return (
    <li className="flex flex-col gap-2 border-t pt-3">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <Badge tone={TONES[effect]}>{t(`effect.${effect}`)}</Badge>
        <h3 className="min-w-0 font-semibold">
          {t(`section.${section}`)}
          {name && ': '}
          {section === 'LADDER' ? term(`category.${category}`) : <Untrusted text={name} />}
        </h3>
        <span className="text-muted">{t(`kind.${kind}`)}</span>
      </div>
      <div
        dir="ltr"
        className="rounded-lg bg-sunken py-2 font-mono text-[0.8125rem]/6 whitespace-break-spaces"
      >
        <Lines lines={kept} sign="" className="text-muted" />
        <Lines lines={removed} sign="−" className="bg-danger-soft" />
        <Lines lines={added} sign="+" className="bg-accent-soft" />
      </div>
    </li>
  );
}

export function ChangesPanel({ changes }: Pick<Proposal, 'changes'>) {
  const t = useText();
  const groups = EFFECTS.map(
    (effect) => [effect, changes.filter((change) => change.effect === effect)] as const,
  );
  return (
    <Panel title={t('changes')} description={t('changesDetail')}>
      <Counts counts={groups.map(([effect, group]) => [t(`effect.${effect}`), group.length])} />
      <ul className="flex flex-col gap-3">
        {groups.flatMap(([effect, group]) =>
          group.map((change, index) => <ChangeItem key={effect + index} change={change} />),
        )}
      </ul>
    </Panel>
  );
}
