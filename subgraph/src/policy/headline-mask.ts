// A headline may leave Handrail, and loses little by hiding too much. So this masks whatever could be a credential,
// where the scanner in `platform/secrets/` masks only what surely is one.

import { pastedLogins } from './pasted-logins.ts';

const MASK = '•••';
const LONGEST_READ = 1000;

const SECRET_WORD =
  'pass(?:w(?:or)?d|phrase|code)?|pwd|secret|token|credentials?|authorization|auth|cookie|sig(?:nature)?|key';
const SECRET_NAME = new RegExp(`(?:${SECRET_WORD})$`, 'i');
/** Among the words of a name, as in `secrets`, `passwordAgain` and `SECRET_KEY_BASE`. */
const SECRET_PART = new RegExp(`^(?:${SECRET_WORD}|otp|pin|cv[cv])s?$`, 'i');
const VALUE = String.raw`(?:"[^"]*"?|'[^']*'?|[^\s"'&;]+)`;

/** In each, the first group is kept and the rest is masked. */
const PLACES = [
  /(-----BEGIN [A-Z ]{0,30}PRIVATE KEY).*/g,
  /(:\/\/[^\s:/]{0,100}:)[^\s/]+(?=@)/g,
  /([?&](?:password|passwd|pwd)=)[^&=;|↵]{1,200}(?=&\w+=)/gi,
  /(\b(?:bearer|basic) )[\w.~+/=-]{8,}/gi,
  new RegExp(
    String.raw`((?:${SECRET_WORD})s?(?:[_\d]\w{0,30})?\\?["']? ?[=:] ?(?:(?:bearer|basic|token) )?)${VALUE}`,
    'gi',
  ),
  new RegExp(String.raw`((?:^| )--?[\w-]{0,30}(?:${SECRET_WORD}) )(?!-)${VALUE}`, 'gi'),
  new RegExp(String.raw`(\b(?:set|setx|config) \S{0,100}(?:${SECRET_WORD}) )(?![-=:]|set )${VALUE}`, 'gi'),
  new RegExp(String.raw`(\b(?:password|identified by) )(?=\\?["'])\\?${VALUE}`, 'gi'),
  new RegExp(
    String.raw`((?:secret|parameter)[^;&|]{0,200}? (?:-b|--body|--value|--secret-string)[ =])${VALUE}`,
    'gi',
  ),
  /(\b(?:echo|printf) )[^|;]{1,200}?(?= ?\|[^;&]{0,200}(?:--password-stdin|--with-token|passwd|sudo -S|secret ))/g,
  /( (?:-u ?|--user[ =])["']?[^\s:]{0,100}:)\S+/g,
  new RegExp(
    String.raw`(\b(?:mysql\w*|mariadb\S*|sshpass|login|redis-cli)\b[^;&|]{0,200}? -[pa] ?)${VALUE}`,
    'g',
  ),
];

const UUID = /^(?:[a-z]{1,12}[_-])?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** A long run of letters and digits, or a word that keeps changing between cases and digits. */
function looksGenerated(word: string): boolean {
  if (UUID.test(word)) return false;
  const runs = word.match(/[A-Za-z\d]{16,}/g) ?? [];
  const changes = word.match(/[a-z][A-Z]|[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
  return runs.some((run) => /\d/.test(run) && /[A-Za-z]/.test(run)) || changes >= 6;
}

export const isSecretName = (name: string): boolean =>
  SECRET_NAME.test(name) ||
  name.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).some((word) => SECRET_PART.test(word));

/** The start of a text as one line, without anything that could be a credential. */
export function maskLine(text: string): string {
  const start =
    text.length > LONGEST_READ ? `${text.slice(0, LONGEST_READ).replace(/\S{1,100}$/, '')}…` : text;
  // A line break stays visible, because in a command it starts another command.
  const line = start
    .trim()
    .replace(/\s+/g, (space) => (/[\n\r]/.test(space) ? ' ↵ ' : ' '))
    .replace(/\p{Cc}/gu, '\uFFFD')
    .toWellFormed();
  const withoutLogins = pastedLogins(line).reduceRight(
    (masked, { span }) => masked.slice(0, span[0]) + MASK + masked.slice(span[1]),
    line,
  );
  return PLACES.reduce((masked, place) => masked.replace(place, `$1${MASK}`), withoutLogins).replace(
    /[\w+~-]{16,}/g,
    (word) => (looksGenerated(word) ? word.slice(0, 4) + MASK : word),
  );
}
