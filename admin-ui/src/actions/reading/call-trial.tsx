import { useState } from 'react';
import type { SafetyRuleInput } from '../../generated/graphql.ts';
import { Panel } from '../../kit/panel.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { Code } from '../../kit/untrusted.tsx';
import { useFields } from '../../kit/use-fields.ts';
import { AgentSelect } from '../../terms/agent-select.tsx';
import { Explanation } from './explanation.tsx';
import { useText } from './messages.ts';
import { samplePayload } from './sample.ts';
import { mainArgument, useKnownTools } from './use-known-tools.ts';

interface CallTrialProps {
  /** Without one, the person chooses the agent. */
  agentId?: string;
  /** A rule that is not saved yet, and the stored rule that it would replace. */
  draft?: { rule: SafetyRuleInput; id: string | undefined; isComplete: boolean };
}

/** Fields for a sample call, and what the gate would answer to it. */
export function CallTrial({ agentId, draft }: CallTrialProps) {
  const t = useText();
  const known = useKnownTools();
  const [typedTool, setTool] = useState<string>();
  const [form, field] = useFields({ agentId, text: '', folder: '' });

  const wanted = draft?.rule.kind === 'PROTECTED_PATHS' ? 'path' : 'command';
  const named = draft?.rule.tools?.split(',').find((tool) => /^[^*?[\]{}]+$/.test(tool));
  const likely = named?.trim() ?? known.find(({ roles }) => mainArgument(roles)?.kind === wanted)?.name;
  const shownTool = typedTool ?? likely ?? '';
  const tool = shownTool.trim();

  const declared = mainArgument(known.find(({ name }) => name === tool)?.roles);
  const ruleField = draft?.rule.field?.split(',')[0]?.trim();
  const argument = declared ?? (ruleField ? ({ kind: 'value', field: ruleField } as const) : undefined);
  const payload = samplePayload(form.text, argument?.field);
  const folder = form.folder.trim();
  const context = folder ? { cwd: folder, projectDir: folder } : undefined;
  const hasSample = tool !== '' && form.text.trim() !== '';
  const notJson = t('notJson', { example: <Code text='{"to": "a@example.com"}' /> });

  return (
    // Inside a dialog, Enter in a sample's field must not save what is being tried.
    <div
      className="@container flex flex-col gap-3"
      onKeyDownCapture={({ key, target, nativeEvent }) => {
        if (key === 'Enter' && target instanceof HTMLInputElement) nativeEvent.preventDefault();
      }}
    >
      <div className="grid gap-3 @lg:auto-cols-fr @lg:grid-flow-col">
        <TextField
          label={t('tool')}
          value={shownTool}
          onChange={setTool}
          suggestions={known.map(({ name }) => name)}
          isCode
          autoComplete="off"
        />
        {!agentId && !draft && (
          <AgentSelect label={t('askedBy')} noneLabel={t('anyAgent')} {...field('agentId')} />
        )}
        <TextField label={t('folder')} {...field('folder')} isCode autoComplete="off" />
      </div>
      <TextField
        label={t(`sample.${argument?.kind ?? 'json'}`)}
        description={argument && t('sentAs', { field: <Code text={argument.field} /> })}
        {...field('text')}
        rows={2}
        isCode
      />
      <div aria-live="polite" className="flex flex-col gap-3 empty:-mt-3">
        {hasSample && payload === undefined && <p className="text-muted">{notJson}</p>}
        {hasSample && payload !== undefined && draft?.isComplete === false && (
          <p className="text-muted">{t('finishRule')}</p>
        )}
        {hasSample && payload !== undefined && draft?.isComplete !== false && (
          <Explanation
            input={{ tool, payload, context, agentId: form.agentId }}
            rule={draft?.rule}
            ruleId={draft?.id}
          />
        )}
      </div>
    </div>
  );
}

export function CallTrialPanel({ agentId }: { agentId?: string }) {
  const t = useText();
  return (
    <Panel title={t('title')} description={t('detail')}>
      <CallTrial key={agentId} agentId={agentId} />
    </Panel>
  );
}
