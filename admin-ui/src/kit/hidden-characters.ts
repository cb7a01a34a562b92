import { hiddenRuns } from './hidden-runs.ts';

export interface TextPart {
  text: string;
  isEscape: boolean;
}

function escapeOf(character: string, count: number) {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
  return count > 1 ? `U+${code}×${count}` : `U+${code}`;
}

/** Splits text into what can be shown as it is and escapes for what cannot. A run becomes one counted escape. */
export function revealHidden(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let shownTo = 0;
  for (const { run, character, index } of hiddenRuns(text)) {
    if (index > shownTo) parts.push({ text: text.slice(shownTo, index), isEscape: false });
    parts.push({ text: escapeOf(character, run.length / character.length), isEscape: true });
    shownTo = index + run.length;
  }
  if (shownTo < text.length) parts.push({ text: text.slice(shownTo), isEscape: false });
  return parts;
}

/** For places that hold only a string, such as an option or a label. */
export const escapeHidden = (text: string): string =>
  revealHidden(text)
    .map((part) => (part.isEscape ? `⟨${part.text}⟩` : part.text))
    .join('');

/** Looks through every key and string of a JSON value. */
export function hasHidden(value: unknown): boolean {
  if (typeof value === 'string') return !hiddenRuns(value).next().done;
  if (typeof value !== 'object' || value === null) return false;
  return Object.entries(value).some(([key, item]) => hasHidden(key) || hasHidden(item));
}

/** Indented JSON in which every hidden character is a \u escape, so that it can be seen and edited. */
export function visibleJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2);
  let [shown, shownTo] = ['', 0];
  for (const { run, index } of hiddenRuns(json)) {
    const escapes = run.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    shown += json.slice(shownTo, index) + escapes;
    shownTo = index + run.length;
  }
  return shown + json.slice(shownTo);
}
