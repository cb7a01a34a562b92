import { isFields, type Fields } from './shapes.ts';

export interface MailPart {
  kind: 'text' | 'html';
  key: string;
  words: string;
}

const NAMES = {
  text: /^((plain|text|body)[_-]?){1,3}(content|part|message)?$|^(content|message)[_-]?(plain|text)$/i,
  html: /^((body|content|message)[_-]?)?html([_-]?(body|content|part|message))?$/i,
};

function partOf(payload: unknown, kind: MailPart['kind']): MailPart | undefined {
  if (!isFields(payload)) return undefined;
  for (const [key, value] of Object.entries(payload)) {
    if (NAMES[kind].test(key) && typeof value === 'string' && value.trim())
      return { kind, key, words: value.trim().replace(/\s+/g, ' ') };
  }
  return undefined;
}

/**
 * The version of a mail, text or HTML, that an edit left as it was while it changed the other.
 * The server refuses such an edit by the same rule, in `actions/holds/mail-parts.ts`.
 */
export function partLeftBehind(before: unknown, after: unknown): MailPart | undefined {
  if (!isFields(before) || !Object.keys(before).some((key) => /^subject$/i.test(key))) return undefined;
  const kinds = ['text', 'html'] as const;
  if (!kinds.every((kind) => partOf(before, kind) && partOf(after, kind))) return undefined;
  const [same, alsoSame] = kinds.filter((kind) => partOf(before, kind)?.words === partOf(after, kind)?.words);
  return same && !alsoSame ? partOf(after, same) : undefined;
}

/** Mail tools require their text field, so that one is emptied where the HTML field is removed. */
export function withoutPart(payload: Fields, { kind, key }: MailPart): Fields {
  const { [key]: _dropped, ...rest } = payload;
  return kind === 'html' ? rest : { ...payload, [key]: '' };
}
