import { useState } from 'react';
import { useLiveQuery } from '../../api/use-live-query.ts';
import { graphql } from '../../generated/index.ts';
import { Notice } from '../../kit/notice.tsx';
import { Select } from '../../kit/select.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useTerms } from '../../terms/messages.ts';
import { useText } from './messages.ts';

const Missions = graphql(`
  query Missions($id: ID) {
    gatedMissions(id: $id)
  }
`);

/** A recent mission, or a typed one, since a mission can be paused before its first run. */
export function MissionPicker({ value, onChange }: { value: string; onChange: (id: string) => void }) {
  const t = useText();
  const term = useTerms();
  const missions = useLiveQuery(Missions, {}, ['RUNS']).data?.gatedMissions ?? [];
  const [isTyped, setTyped] = useState(false);
  return (
    <div className="flex min-w-0 flex-col gap-3">
      <Select
        label={term('scope.MISSION')}
        options={[
          { value: '', label: t('choose') },
          { value: null, label: t('otherMission') },
          ...missions.map((id) => ({ value: id, label: id })),
        ]}
        value={isTyped ? null : value}
        onChange={(id) => {
          setTyped(id === null);
          onChange(id ?? '');
        }}
      />
      {isTyped && <TextField label={t('idField')} value={value} onChange={onChange} isCode isRequired />}
    </div>
  );
}

/** Draws nothing for a mission that some run has. */
export function UnknownMissionNotice({ id }: { id: string }) {
  const t = useText();
  const found = useLiveQuery(Missions, { id }, ['RUNS']).data?.gatedMissions;
  return (
    found?.length === 0 && (
      <Notice tone="warn" role="status">
        {t('unknownMission')}
      </Notice>
    )
  );
}
