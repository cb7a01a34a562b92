const KINDS = ['text', 'html'] as const;
type Kind = (typeof KINDS)[number];

const NAMES: Record<Kind, RegExp> = {
  text: /^((plain|text|body)[_-]?){1,3}(content|part|message)?$|^(content|message)[_-]?(plain|text)$/i,
  html: /^((body|content|message)[_-]?)?html([_-]?(body|content|part|message))?$/i,
};

const fieldsOf = (payload: unknown): [string, unknown][] =>
  typeof payload === 'object' && payload !== null && !Array.isArray(payload) ? Object.entries(payload) : [];

function partOf(payload: unknown, kind: Kind): { key: string; words: string } | null {
  for (const [key, value] of fieldsOf(payload)) {
    if (NAMES[kind].test(key) && typeof value === 'string' && value.trim())
      return { key, words: value.trim().replace(/\s+/g, ' ') };
  }
  return null;
}

const hasBothParts = (payload: unknown): boolean => KINDS.every((kind) => partOf(payload, kind));

/** A recipient sees either a mail's text or its HTML, so an edit to only one of them may never reach them. */
export function partLeftBehindProblem(before: unknown, after: unknown): string | null {
  const isMail = fieldsOf(before).some(([key]) => /^subject$/i.test(key));
  if (!isMail || !hasBothParts(before) || !hasBothParts(after)) return null;
  const [same, alsoSame] = KINDS.filter((kind) => partOf(before, kind)?.words === partOf(after, kind)?.words);
  if (!same || alsoSame) return null;
  const changed = partOf(after, same === 'html' ? 'text' : 'html')?.key;
  const left = partOf(after, same)?.key;
  return `This edit changes "${changed}" but not "${left}", so some recipients would read the old message. Edit "${left}" too, or ${same === 'html' ? 'remove it' : 'make it empty'}.`;
}
