import { useState } from 'react';
import { Select } from '../../kit/select.tsx';
import { Snippet } from '../../kit/snippet.tsx';
import { CODING_AGENTS } from './coding-agents.ts';
import { useText } from './messages.ts';

const DEFAULT_URL = 'http://127.0.0.1:4000';

/** The command that puts a coding agent behind this Handrail. */
export function ConnectCommand() {
  const t = useText();
  const [agent, setAgent] = useState('claude-code');
  const url = location.origin === DEFAULT_URL ? '' : ` --url ${location.origin}`;
  return (
    <div className="flex flex-col gap-3">
      <div className="max-w-56">
        <Select
          label={t('which')}
          options={[...CODING_AGENTS].map(([value, label]) => ({ value, label }))}
          value={agent}
          onChange={setAgent}
        />
      </div>
      <Snippet text={`handrail connect ${agent}${url}`} />
      <p className="text-muted">{t('fromClone')}</p>
    </div>
  );
}
