import { useState } from 'react';
import type { FindingFragment } from '../../generated/graphql.ts';
import { Badge } from '../../kit/badge.tsx';
import { Button } from '../../kit/button.tsx';
import { Code, Untrusted } from '../../kit/untrusted.tsx';
import { useTerms } from '../../terms/messages.ts';
import { PermissionSubject } from '../../terms/permission-subject.tsx';
import { useText } from './messages.ts';
import { partsOf, type Part } from './parts.ts';

const FEW_PARTS = 8;
const LONGEST_PART = 300;

function PartRow({ part, mark }: { part: Part; mark?: string }) {
  const { text, findings } = part;
  const isDecisive = part.isDecisive && mark !== undefined;
  const term = useTerms();
  return (
    <li
      className={`flex flex-col gap-1 border-s-3 px-3 py-2 not-first:border-t not-first:border-t-line ${isDecisive ? 'border-s-brass bg-warn-soft' : 'border-s-transparent'}`}
    >
      <div className="flex flex-wrap items-start justify-between gap-x-3">
        <span className="min-w-0 font-medium">
          <Code text={text.length > LONGEST_PART ? `${text.slice(0, LONGEST_PART).toWellFormed()}…` : text} />
        </span>
        {isDecisive && <b className="text-xs/6 font-semibold text-warn">{mark}</b>}
      </div>
      {findings.map(({ summary, category, permission }, index) => (
        <p key={index} className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <span className={isDecisive ? '' : 'text-muted'}>
            <Untrusted text={summary} />
          </span>
          {category && <Badge>{term(`category.${category}`)}</Badge>}
          {permission && (
            <span className="text-accent">
              {term('word.permitted', { subject: <PermissionSubject permission={permission} /> })}
            </span>
          )}
        </p>
      ))}
    </li>
  );
}

interface PartListProps {
  findings: readonly FindingFragment[];
  /** The words beside a part that decided. Without them, no part is marked. */
  mark?: string;
}

/** What each part of a call does. A long script starts with the parts that decided or are out of the ordinary. */
export function PartList({ findings, mark }: PartListProps) {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const parts = partsOf(findings);
  if (parts.length === 0) return null;
  const weight = (part: Part) =>
    part.isDecisive ? 2 : part.findings.every(({ everyday }) => everyday) ? 0 : 1;
  const foremost = parts.toSorted((a, b) => weight(b) - weight(a)).slice(0, FEW_PARTS);
  const shown = showsAll ? parts : parts.filter((part) => foremost.includes(part));
  return (
    <div className="flex flex-col gap-2">
      <ol aria-label={t('parts')} className="overflow-hidden rounded-lg border">
        {shown.map((part, index) => (
          <PartRow key={index} part={part} mark={mark} />
        ))}
      </ol>
      {parts.length > FEW_PARTS && (
        <Button size="small" variant="quiet" className="self-start" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? t('fewerParts') : t('allParts', { count: parts.length })}
        </Button>
      )}
    </div>
  );
}
