import { diffLines } from 'diff';
import { Untrusted } from '../../kit/untrusted.tsx';
import { isFields, type Fields } from './shapes.ts';

// Past this many edits a diff is slow and unreadable, so the text shows as replaced.
const MOST_EDITS = 1000;

/** What the coding agents and the filesystem server call the two sides of an edit. */
const SIDES = [
  ['old_string', 'new_string'],
  ['oldString', 'newString'],
  ['oldText', 'newText'],
  ['old_str', 'new_str'],
] as const;

const PATCH_START = /^\s*(?:\*\*\* Begin Patch|diff --git |--- .*\r?\n\+\+\+ )/;

/** The names of the fields that hold the text before and after, if this is an edit. */
export const sidesOf = (value: unknown) =>
  SIDES.find((keys) => isFields(value) && keys.every((key) => typeof value[key] === 'string'));

export const isPatch = (value: unknown): value is string =>
  typeof value === 'string' && PATCH_START.test(value);

interface Stretch {
  sign: string;
  text: string;
}

const LOOKS = {
  '+': ['ins', 'bg-accent-soft'],
  '-': ['del', 'bg-danger-soft'],
} as const;

/** Nothing is folded away: every line of what will run is there. */
function Stretches({ stretches }: { stretches: readonly Stretch[] }) {
  return (
    <pre dir="ltr" className="rounded-lg bg-sunken py-2 font-mono text-[0.8125rem]/6 whitespace-break-spaces">
      {stretches.map(({ sign, text }, index) => {
        const [Tag, look] = sign === '+' || sign === '-' ? LOOKS[sign] : (['span', ''] as const);
        return (
          <Tag key={index} className={`block px-3.5 no-underline ${look}`}>
            <Untrusted text={text} dir="ltr" />
          </Tag>
        );
      })}
    </pre>
  );
}

export function EditDiff({ edit, sides }: { edit: Fields; sides: readonly [string, string] }) {
  const [before = '', after = ''] = sides.map((key) => edit[key] as string);
  const changes = diffLines(before, after, { maxEditLength: MOST_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const stretches = changes.map(({ value, added, removed }) => {
    const sign = added ? '+' : removed ? '-' : ' ';
    return { sign, text: `${sign} ${value.replace(/\n(?!$)/g, `\n${sign} `)}` };
  });
  return <Stretches stretches={stretches} />;
}

export function PatchDiff({ patch }: { patch: string }) {
  const stretches: Stretch[] = [];
  for (const line of patch.split(/(?<=\n)/)) {
    const sign = line.startsWith('+') || line.startsWith('-') ? line[0]! : ' ';
    const last = stretches.at(-1);
    if (last?.sign === sign) last.text += line;
    else stretches.push({ sign, text: line });
  }
  // A patch of very many stretches would be slow to draw in colour.
  return (
    <Stretches stretches={stretches.length > 5 * MOST_EDITS ? [{ sign: ' ', text: patch }] : stretches} />
  );
}
