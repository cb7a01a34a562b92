import { useState } from 'react';
import { Checkbox } from '../../kit/checkbox.tsx';
import { Facts } from '../../kit/facts.tsx';
import { hasHidden, visibleJson } from '../../kit/hidden-characters.ts';
import { Notice } from '../../kit/notice.tsx';
import { CodeBlock, Untrusted, type Span } from '../../kit/untrusted.tsx';
import { EditDiff, isPatch, PatchDiff, sidesOf } from './file-change.tsx';
import { useText } from './messages.ts';
import { EMAIL_HEADERS, isCommand, isEmail, isFields, isTextList, type Fields } from './shapes.ts';

function Value({ value }: { value: unknown }) {
  if (typeof value === 'string' && value !== '')
    return (
      <div className="whitespace-break-spaces">
        <Untrusted text={value} />
      </div>
    );
  return (
    <pre
      dir="ltr"
      className="font-mono text-[0.8125rem]/6 whitespace-break-spaces wrap-anywhere text-info rtl:text-end"
    >
      {visibleJson(value)}
    </pre>
  );
}

/** Every field but those that the caller has shown itself, so that no view can hide one. */
export function OtherFields({ payload, shown = [] }: { payload: Fields; shown?: readonly string[] }) {
  const others = Object.entries(payload).filter(([key]) => !shown.includes(key));
  if (others.length === 0) return null;
  return (
    <dl className="divide-y rounded-lg border">
      {others.map(([key, value]) => (
        <div key={key} className="gap-4 px-3.5 py-2 sm:grid sm:grid-cols-[7rem_minmax(0,1fr)]">
          <dt className="font-mono text-xs/6 text-muted">
            <Untrusted text={key} />
          </dt>
          <dd>
            <Value value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Email({ payload }: { payload: Fields }) {
  const t = useText();
  const headers = EMAIL_HEADERS.filter((key) => key in payload);
  const bodyKey = 'body' in payload ? 'body' : 'text';
  const [body, html] = [payload[bodyKey], payload.html].map((part) =>
    typeof part === 'string' ? part : undefined,
  );
  const header = (value: unknown) =>
    (isTextList(value) ? value : [value]).map((item, index) => <Value key={index} value={item} />);
  return (
    <>
      <div className="overflow-hidden rounded-lg border">
        <div className="bg-canvas px-4 py-3 font-medium [&_dt]:font-normal">
          <Facts facts={headers.map((key) => [t(`email.${key}`), header(payload[key])])} />
        </div>
        {body && (
          <div className="border-t p-4 text-[0.9375rem]/6 whitespace-break-spaces [&>bdi]:block">
            <Untrusted text={body} />
          </div>
        )}
      </div>
      {html && (
        <>
          <p className="text-muted">{t('html')}</p>
          <CodeBlock text={html} />
        </>
      )}
      <OtherFields
        payload={payload}
        shown={[...headers, ...(body ? [bodyKey] : []), ...(html ? ['html'] : [])]}
      />
    </>
  );
}

const MOST_EDITS_DRAWN = 200;

const isEditList = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.length > 0 && value.length <= MOST_EDITS_DRAWN && value.every(sidesOf);

const holdsChange = (value: unknown) => isPatch(value) || isEditList(value);

/** An edit, a list of edits or a patch, as a diff under the other fields, which name the file. */
function FileChange({ payload }: { payload: Fields }) {
  const sides = sidesOf(payload);
  const changes = Object.entries(payload).filter(
    ([key, value]) => holdsChange(value) && !sides?.some((side) => side === key),
  );
  return (
    <>
      <OtherFields payload={payload} shown={[...(sides ?? []), ...changes.map(([key]) => key)]} />
      {sides && <EditDiff edit={payload} sides={sides} />}
      {changes.map(([key, value]) => (
        <div key={key} className="flex flex-col gap-2">
          <p className="-mb-1 font-mono text-xs/6 text-muted">
            <Untrusted text={key} />
          </p>
          {isPatch(value) && <PatchDiff patch={value} />}
          {isEditList(value) && value.map((edit, index) => <FileChange key={index} payload={edit} />)}
        </div>
      ))}
    </>
  );
}

interface PayloadProps {
  payload: unknown;
  /** The stretches of a command to point out. */
  marked?: readonly Span[];
}

/** An email as an email, a command as a command, a change to a file as a diff, and anything else field by field. */
export function PayloadBody({ payload, marked }: PayloadProps) {
  if (isEmail(payload)) return <Email payload={payload} />;
  // Codex sends a patch in a field named `command`.
  if (isCommand(payload) && !isPatch(payload.command))
    return (
      <>
        <CodeBlock text={payload.command} marked={marked} />
        <OtherFields payload={payload} shown={['command']} />
      </>
    );
  if (isFields(payload) && (sidesOf(payload) || Object.values(payload).some(holdsChange)))
    return <FileChange payload={payload} />;
  if (isFields(payload) && Object.keys(payload).length > 0) return <OtherFields payload={payload} />;
  return <CodeBlock text={visibleJson(payload)} />;
}

export function HiddenWarning({ within }: { within: unknown }) {
  const t = useText();
  return (
    hasHidden(within) && (
      <Notice tone="warn" title={t('hidden')}>
        {t('hiddenDetail')}
      </Notice>
    )
  );
}

export function PayloadView({ payload, marked }: PayloadProps) {
  const t = useText();
  const [asJson, setAsJson] = useState(false);
  return (
    <div className="flex flex-col gap-2">
      <div className="flex flex-wrap justify-between gap-x-4">
        <h3 className="font-semibold">{t('title')}</h3>
        <div className="text-muted">
          <Checkbox isSelected={asJson} onChange={setAsJson}>
            {t('asJson')}
          </Checkbox>
        </div>
      </div>
      {asJson ? <CodeBlock text={visibleJson(payload)} /> : <PayloadBody payload={payload} marked={marked} />}
    </div>
  );
}
