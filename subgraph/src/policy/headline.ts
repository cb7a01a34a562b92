import type { CallContext, CallPart } from './effects/parts.ts';
import type { PartFinding } from './explanation.ts';
import { asTexts } from './field-values.ts';
import { isSecretName, maskLine } from './headline-mask.ts';
import { firstEntries } from './object-keys.ts';

export const HEADLINE_KINDS = ['COMMAND', 'FILE', 'MESSAGE', 'OTHER'] as const;

export interface Headline {
  kind: (typeof HEADLINE_KINDS)[number];
  /** One line of at most 200 characters. It is the agent's text, so escape it wherever it goes. */
  text: string;
}

interface Call {
  tool: string;
  payload: unknown;
  context?: CallContext | null;
}

type Findings = readonly Pick<PartFinding, 'part' | 'decisive'>[];

const LONGEST = 200;
const LONGEST_VALUE = 80;
const MOST_ITEMS = 3;
const MOST_FIELDS = 200;

// Names are compared in lower case, without `_` and `-`.
const PATHS = ['filepath', 'notebookpath', 'path', 'filename', 'file'];
const RECIPIENTS = ['to', 'cc', 'bcc', 'recipient', 'recipients', 'channel', 'channelid', 'email', 'phone'];
const SUBJECTS = ['subject', 'title'];
const CONTENTS = ['value', 'text', 'content', 'data', 'body', 'input', 'secretstring'];
export const AMOUNT = /^(?:total|price)$|amount|cents$/;
const LEADING_CD = /^\s*(?:cd [\w./~@+-]+ *(?:&&|;|\n)\s*)+(?=\S)/;

interface Entry {
  key: string;
  name: string;
  value: unknown;
  /** The object that has this field. */
  owner: unknown;
}

const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The payload's fields, then those one level down, where an HTTP tool keeps its body. */
function entriesOf(payload: unknown): Entry[] {
  const own = (owner: unknown) =>
    (isFields(owner) ? firstEntries(owner, MOST_FIELDS) : []).map(([key, value]) => ({ key, value, owner }));
  const top = own(payload);
  return [...top, ...top.flatMap(({ key, value }) => (isSecretName(key) ? [] : own(value)))]
    .filter(({ key }) => key.length <= LONGEST_VALUE)
    .map((entry) => ({ ...entry, name: entry.key.toLowerCase().replace(/[_-]/g, '') }));
}

const cut = (text: string, max: number) =>
  text.length > max ? `${text.slice(0, max - 1).toWellFormed()}…` : text;

/** Masks before it cuts, because half a credential no longer looks like one. */
const short = (text: string, max = LONGEST_VALUE) => cut(maskLine(text), max);

function listed(items: readonly string[], show: (item: string) => string = short): string {
  const shown = items.slice(0, MOST_ITEMS).map((item) => show(item));
  return shown.join(', ') + (items.length > MOST_ITEMS ? ` +${items.length - MOST_ITEMS}` : '');
}

/** `sh` alone says little, so a part comes with whatever is piped into it. */
function withPipe(part: CallPart): string {
  const texts: string[] = [];
  for (let at: CallPart | null = part; at && texts.length < MOST_ITEMS; at = at.pipedFrom)
    texts.unshift(at.text);
  return texts.join(' | ');
}

/** The parts that decided, with `…` wherever something is left out. If none did, all but a leading `cd`. */
function commandText(command: string, findings: Findings): string {
  const parts = new Set(findings.flatMap(({ part, decisive }) => (decisive && part.fromShell ? part : [])));
  const texts = [...new Set([...parts].slice(0, 20).map(withPipe))];
  const outer = texts.filter((text) => !texts.some((other) => other !== text && other.includes(text)));
  const whole = command.trim();
  if (!outer[0]) return short(whole.replace(LEADING_CD, '… '), LONGEST);
  const [before, after] = [whole.startsWith(outer[0]) ? '' : '… ', whole.endsWith(outer.at(-1)!) ? '' : ' …'];
  return before + outer.map((text) => short(text, LONGEST)).join(' … ') + after;
}

/** A path loses its project's folder, and if it is still long, its start. */
function pathText(path: string, context: Call['context']): string {
  const folder = context?.projectDir ?? context?.cwd;
  const text = maskLine(folder && path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : path);
  return text.length > LONGEST_VALUE ? `…${text.slice(1 - LONGEST_VALUE).toWellFormed()}` : text;
}

const scalar = (value: unknown): string =>
  typeof value === 'string' ? value.trim() : typeof value === 'number' ? String(value) : '';

/** Some services write an amount as `{ value, currency }`. */
function figureOf(amount: unknown): string {
  if (!isFields(amount)) return scalar(amount);
  return /^-?[\d.,]{1,24}$/.test(scalar(amount.value)) && scalar(amount.currency) ? scalar(amount.value) : '';
}

/** An amount is given as it was written, with its field's name if that may tell the unit. */
function amountText(entries: Entry[]): string {
  const amounts = entries.filter(({ name, value }) => AMOUNT.test(name) && figureOf(value));
  const amount = amounts.find(({ name }) => name === 'amount') ?? amounts[0];
  if (!amount) return '';
  // The currency is the one beside the amount, or else the payload's own, and never that of a fee.
  const currencyIn = (fields: unknown) =>
    entries.find(({ name, owner }) => name === 'currency' && owner === fields);
  const currency = scalar(
    isFields(amount.value)
      ? amount.value.currency
      : (currencyIn(amount.owner) ?? currencyIn(entries[0]!.owner))?.value,
  );
  const figure = `${short(figureOf(amount.value), 24)} ${short(currency, 8)}`.trim();
  return currency && amount.name === 'amount' ? figure : `${short(amount.key)}: ${figure}`;
}

/** The tool or a label may be all that says a value is secret, as in `{ name: 'DB_PASSWORD', value }`. */
const speaksOfSecret = (tool: string, entries: Entry[]): boolean =>
  isSecretName(tool) ||
  entries.some(
    ({ name, value }) =>
      !CONTENTS.includes(name) && typeof value === 'string' && isSecretName(value.slice(0, LONGEST_VALUE)),
  );

function describe({ tool, payload, context }: Call, findings: Findings): Headline {
  const entries = entriesOf(payload);
  const texts = (names: string[]) =>
    names.flatMap((wanted) =>
      entries.flatMap(({ name, value }) => (name === wanted && value ? (asTexts(value) ?? []) : [])),
    );

  const shellField = findings.find(({ part }) => part.fromShell)?.part.field;
  const readPaths = findings
    .toSorted((a, b) => Number(b.decisive) - Number(a.decisive))
    .flatMap(({ part }) => (part.fromShell ? [] : part.paths.map(({ path }) => path)));
  const pathList = (paths: string[]) => listed([...new Set(paths)], (path) => pathText(path, context));
  const patterns = findings.find(({ part }) => part.searchesFor?.length)?.part.searchesFor;
  if (patterns && !shellField) {
    const sought = cut(
      listed(patterns, (pattern) => `"${short(pattern)}"`),
      LONGEST / 2,
    );
    if (readPaths.length === 0) return { kind: 'OTHER', text: sought };
    return { kind: 'FILE', text: `${sought} in ${pathList(readPaths)}` };
  }
  // Codex sends a patch in a field named `command`, so the paths that reading found come first.
  if (shellField || readPaths.length === 0) {
    const field = entries.find(({ key }) => key.toLowerCase() === (shellField ?? 'command').toLowerCase());
    const command = asTexts(field?.value)?.join(' ') ?? findings.map(({ part }) => part.text).join('; ');
    if (command.trim()) return { kind: 'COMMAND', text: commandText(command, findings) };
  }

  const amount = amountText(entries);
  const recipients = texts(RECIPIENTS);
  const paths = readPaths.length > 0 || amount || recipients.length > 0 ? readPaths : texts(PATHS);
  if (paths.length > 0) return { kind: 'FILE', text: pathList(paths) };

  const [subject] = texts(SUBJECTS);
  const hidden = speaksOfSecret(tool, entries) ? CONTENTS : [];
  const others = entries
    .filter(({ name }) => !(AMOUNT.test(name) || RECIPIENTS.includes(name) || name === 'currency'))
    .filter(({ key, name, value }) => !isSecretName(key) && !hidden.includes(name) && scalar(value))
    .filter(({ name, value }) => name !== 'value' || !amount.split(' ').includes(scalar(value)))
    .slice(0, MOST_ITEMS);
  const about = subject
    ? [short(subject, LONGEST)]
    : others.map(({ key, value }) => `${short(key)}: ${short(scalar(value))}`);
  return {
    kind: recipients.length > 0 ? 'MESSAGE' : 'OTHER',
    text: [amount, listed(recipients), ...about].filter(Boolean).join(' · '),
  };
}

/**
 * What matters in a call, in one masked line: the part of the command that decided, the search, the file, the
 * recipient or the amount. `findings` are those of `explainParts`. Without them it goes by the names of the fields.
 */
export function headlineOf(call: Call, findings: Findings = []): Headline {
  const { kind, text } = describe(call, findings);
  return { kind, text: cut(text || call.tool, LONGEST) };
}
