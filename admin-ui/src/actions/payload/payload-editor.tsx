import { useState } from 'react';
import { Checkbox } from '../../kit/checkbox.tsx';
import { escapeHidden, hasHidden, visibleJson } from '../../kit/hidden-characters.ts';
import { Notice } from '../../kit/notice.tsx';
import { TextField } from '../../kit/text-field.tsx';
import { useText } from './messages.ts';
import { OtherFields } from './payload-view.tsx';
import { RECIPIENT_FIELDS, recipientsValue } from './recipients.ts';
import { roundedNumberPath } from './rounded-number.ts';
import { EMAIL_HEADERS, isEmail, isFields, isTextList, type Fields } from './shapes.ts';

interface EditorProps<Payload> {
  payload: Payload;
  /** Undefined while the text is not valid JSON. */
  onChange: (payload: unknown) => void;
  /** Where it will be sent, if a connection sends it. */
  destination?: string | null;
}

// A plain field would show neither hidden characters nor a line end inside a list item.
const fitsField = (value: unknown) =>
  !hasHidden(value) &&
  (typeof value === 'string' || (isTextList(value) && !value.some((item) => /\n|^$/.test(item))));

const isBlank = (value: unknown) => value == null || (Array.isArray(value) && value.length === 0);

const recipientsText = (value: unknown) =>
  isTextList(value) ? value.join(', ') : typeof value === 'string' ? value : '';

/** A mail has these fields even if the agent left them out, unless it spelt one another way, such as `CC`. */
const recipientFieldsOf = (payload: Fields) =>
  RECIPIENT_FIELDS.filter(
    (key) =>
      isEmail(payload) &&
      (isBlank(payload[key]) || fitsField(payload[key])) &&
      !Object.keys(payload).some((other) => other !== key && other.toLowerCase() === key),
  );

function FieldsEditor({ payload, onChange, destination }: EditorProps<Fields>) {
  const t = useText();
  const [start] = useState(payload);
  const recipientFields = recipientFieldsOf(start);
  const editable = Object.entries(start).filter(
    (entry): entry is [string, string | string[]] =>
      fitsField(entry[1]) && !recipientFields.some((key) => key === entry[0]),
  );
  const shown = [...recipientFields, ...editable.map(([key]) => key)];
  const isSmtp = /^smtps?:/.test(destination ?? '');
  function setRecipients(key: string, typed: string) {
    const edited = { ...payload, [key]: recipientsValue(start, key, typed, isSmtp) };
    if (edited[key] === undefined) delete edited[key];
    onChange(edited);
  }
  const emailKey = (key: string) =>
    isEmail(start) && ([...EMAIL_HEADERS, 'body', 'html'] as const).find((name) => name === key);
  return (
    <>
      {recipientFields.map((key) => (
        <TextField
          key={key}
          label={t(`email.${key}`)}
          description={key === 'to' && t('severalRecipients')}
          rows={Math.min(Math.max(recipientsText(start[key]).split(',').length, key === 'to' ? 2 : 1), 10)}
          isCode
          defaultValue={recipientsText(start[key])}
          onChange={(typed) => setRecipients(key, typed)}
        />
      ))}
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
      <OtherFields payload={payload} shown={shown} />
      {Object.keys(start).some((key) => !shown.includes(key)) && (
        <p className="text-muted">{t('jsonOnly')}</p>
      )}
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

export function PayloadEditor({ payload, onChange, destination }: EditorProps<unknown>) {
  const t = useText();
  const [asJson, setAsJson] = useState(() => !isFields(payload) || !Object.values(payload).some(fitsField));
  return (
    <>
      <Checkbox isSelected={asJson} onChange={setAsJson} isDisabled={!isFields(payload)}>
        {t('editAsJson')}
      </Checkbox>
      {!asJson && isFields(payload) ? (
        <FieldsEditor payload={payload} onChange={onChange} destination={destination} />
      ) : (
        <JsonEditor payload={payload} onChange={onChange} />
      )}
    </>
  );
}
