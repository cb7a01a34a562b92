import { revealHidden } from './hidden-characters.ts';

/** Text from an agent or a person: hidden characters become escapes, and it cannot reorder its neighbours. */
export function Untrusted({ text, dir }: { text: string; dir?: 'ltr' }) {
  return (
    <bdi dir={dir} className="wrap-anywhere">
      {revealHidden(text).map((part, index) =>
        part.isEscape ? (
          <mark
            key={index}
            dir="ltr"
            className="mx-px rounded-sm border border-warn/50 bg-warn-soft px-1 font-mono text-xs text-warn"
          >
            {part.text}
          </mark>
        ) : (
          part.text
        ),
      )}
    </bdi>
  );
}

/** A tool's name, an id or a glob. */
export function Code({ text }: { text: string }) {
  return (
    <code className="text-[0.8125rem]">
      <Untrusted text={text} dir="ltr" />
    </code>
  );
}

export function CodeList({ items }: { items: readonly string[] }) {
  return (
    <ul className="flex flex-wrap gap-1">
      {items.map((item, index) => (
        <li key={index} className="rounded-md bg-sunken px-1.5">
          <Code text={item} />
        </li>
      ))}
    </ul>
  );
}

export interface Span {
  start: number;
  end: number;
}

/** Cuts text into runs that are in turn outside and inside the spans, which may overlap. */
function cutAtSpans(text: string, spans: readonly Span[]): string[] {
  const runs: string[] = [];
  let cutTo = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= cutTo) continue;
    runs.push(text.slice(cutTo, start), text.slice(Math.max(start, cutTo), end));
    cutTo = end;
  }
  return [...runs, text.slice(cutTo)];
}

/** A command, JSON or source text, in full: it wraps rather than scrolls, so no part is out of sight. */
export function CodeBlock({ text, marked = [] }: { text: string; marked?: readonly Span[] }) {
  return (
    <pre
      dir="ltr"
      className="rounded-lg bg-sunken px-3.5 py-2.5 font-mono text-[0.8125rem]/6 whitespace-break-spaces"
    >
      {cutAtSpans(text, marked).map((run, index) =>
        index % 2 === 0 ? (
          <Untrusted key={index} text={run} dir="ltr" />
        ) : (
          <mark
            key={index}
            className="rounded-sm bg-warn-soft font-semibold text-ink underline decoration-brass decoration-2 underline-offset-4"
          >
            <Untrusted text={run} dir="ltr" />
          </mark>
        ),
      )}
    </pre>
  );
}
