import { useState } from 'react';
import { useKnownTools } from '../../actions/reading/use-known-tools.ts';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Dialog } from '../../kit/dialog.tsx';
import { NumberField } from '../../kit/number-field.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { toast } from '../../kit/toast.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import type { Closable } from '../../shell/dialog-button.tsx';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';
import { limitsOf, type Span } from './spans.ts';
import { useGrant } from './use-grant.tsx';

const KINDS = ['preset', 'command', 'tool'] as const;
const SPANS: Span[] = ['hour', 'day', 'week', 'always'];

interface GrantDialogProps extends Closable {
  given: { agentId?: string; command?: string | null; tool?: string | null };
}

export function GrantDialog({ given, onClose }: GrantDialogProps) {
  const t = useText();
  const term = useTerms();
  const tools = useKnownTools();
  const [openedAt] = useState(Date.now);
  const [form, field] = useFields({
    kind: (given.command ? 'command' : given.tool ? 'tool' : 'preset') as (typeof KINDS)[number],
    preset: 'everyday',
    command: given.command ?? '',
    tool: given.tool ?? '',
    agentId: given.agentId,
    span: 'always' as Span,
    limitsUses: false,
    maxUses: '10',
  });
  const { kind, agentId, limitsUses } = form;
  const subject = form[kind].trim();
  const maxUses = limitsUses ? Number(form.maxUses) : undefined;
  const isComplete = subject !== '' && (!limitsUses || /^\d{1,9}$/.test(form.maxUses.trim()));
  const input = { [kind]: subject, agentId, maxUses, ...limitsOf(form.span, openedAt) };
  const { coverage, submit } = useGrant(isComplete ? [input] : [], () => {
    toast(t('granted'));
    onClose();
  });
  return (
    <Dialog title={t('add')} onClose={onClose} submit={{ label: t('grant'), ...submit }}>
      <Select
        label={t('covers')}
        options={KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
        {...field('kind')}
      />
      {kind === 'command' && (
        <TextField
          label={t('command')}
          description={t('commandHint', { example: <Code text="make docs" /> })}
          {...field('command')}
          isCode
          isRequired
          autoComplete="off"
        />
      )}
      {kind === 'tool' && (
        <TextField
          label={term('word.tool')}
          {...field('tool')}
          suggestions={tools.map(({ name }) => name)}
          isCode
          isRequired
          autoComplete="off"
        />
      )}
      <div className="grid gap-3 sm:grid-cols-2">
        <AgentSelect label={t('for')} noneLabel={t('everyAgent')} {...field('agentId')} />
        <Select
          label={t('lasts')}
          options={SPANS.map((value) => ({ value, label: t(`span.${value}`) }))}
          {...field('span')}
        />
      </div>
      <Checkbox isSelected={limitsUses} onChange={field('limitsUses').onChange}>
        {t('limitUses')}
      </Checkbox>
      {limitsUses && <NumberField label={t('maxUses')} most={999_999_999} {...field('maxUses')} />}
      {coverage}
    </Dialog>
  );
}
