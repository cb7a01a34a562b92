import { useState } from 'react';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden, hasHidden, visibleJson } from '../../kit/hidden-characters.ts';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useText } from './messages.ts';
import { OtherFields } from './payload-view.tsx';
import { roundedNumberPath } from './rounded-number.ts';
import { EMAIL_HEADERS, isEmail, isFields, isTextList, type Fields } from './shapes.ts';

interface EditorProps<Payload> {
  payload: Payload;
  /** Undefined while the text is not valid JSON. */
  onChange: (payload: unknown) => void;
}

// A plain field would show neither hidden characters nor a line end inside a list item.
const fitsField = (value: unknown) =>
  !hasHidden(value) &&
  (typeof value === 'string' || (isTextList(value) && !value.some((item) => /\n|^$/.test(item))));

function FieldsEditor({ payload, onChange }: EditorProps<Fields>) {
  const t = useText();
  const [start] = useState(payload);
  const editable = Object.entries(start).filter((entry): entry is [string, string | string[]] =>
    fitsField(entry[1]),
  );
  const emailKey = (key: string) =>
    isEmail(start) && ([...EMAIL_HEADERS, 'body', 'html'] as const).find((name) => name === key);
  return (
    <>
      {editable.map(([key, value]) => {
        const name = emailKey(key);
        const isList = Array.isArray(value);
        const isLong = name === 'body' || name === 'html' || value.length > 80 || value.includes('\n');
        return (
          <TextField
            key={key}
            label={name ? t(`email.${name}`) : escapeHidden(key)}
            description={isList && t('onePerLine')}
            rows={isList ? 2 : isLong ? 7 : undefined}
            isCode={key === 'command' || key === 'html'}
            defaultValue={isList ? value.join('\n') : value}
            onChange={(text) =>
              onChange({ ...payload, [key]: isList ? text.split('\n').filter((line) => line.trim()) : text })
            }
          />
        );
      })}
      <OtherFields payload={payload} shown={editable.map(([key]) => key)} />
      {editable.length < Object.keys(start).length && <p className="text-muted">{t('jsonOnly')}</p>}
    </>
  );
}

function JsonEditor({ payload, onChange }: EditorProps<unknown>) {
  const t = useText();
  const [problem, setProblem] = useState<string>();
  const [start] = useState(() => visibleJson(payload));
  function edit(text: string) {
    try {
      const edited: unknown = JSON.parse(text);
      const path = roundedNumberPath(text);
      if (path) throw new Error(t('tooManyDigits', { path }));
      onChange(edited);
      setProblem(undefined);
    } catch (error) {
      onChange(undefined);
      setProblem((error as Error).message);
    }
  }
  return (
    <>
      <TextField label={t('json')} rows={12} isCode defaultValue={start} onChange={edit} />
      {problem && (
        <Notice tone="danger" role="status">
          {t('badJson', { problem })}
        </Notice>
      )}
    </>
  );
}

export function PayloadEditor({ payload, onChange }: EditorProps<unknown>) {
  const t = useText();
  const [asJson, setAsJson] = useState(() => !isFields(payload) || !Object.values(payload).some(fitsField));
  return (
    <>
      <Checkbox isSelected={asJson} onChange={setAsJson} isDisabled={!isFields(payload)}>
        {t('editAsJson')}
      </Checkbox>
      {!asJson && isFields(payload) ? (
        <FieldsEditor payload={payload} onChange={onChange} />
      ) : (
        <JsonEditor payload={payload} onChange={onChange} />
      )}
    </>
  );
}
