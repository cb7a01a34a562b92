import type { RuleKind } from './rules.ts';

/** What one typed entry plainly means, or why that cannot be told. A problem is worded to follow the entry. */
export type Reading = { values: string[] } | { problem: string };

/** Reading any of a reader's own values gives that value back. */
export type Reader = (typed: string) => Reading;

const means = (...values: string[]): Reading => ({ values });
const unclear = (problem: string): Reading => ({ problem });

const INVISIBLE = /[\u200B\u200E\u200F\u2060\uFEFF]/g;
const QUOTED = /^(["'`])((?:(?!\1).)*)\1$/s;
const ARRAY = /^\[\s*(["'].*["']),?\s*\]$/s;
const BULLET = /^[-•] +/;
/** A quoted text, a choice in braces or a set in brackets, inside which nothing separates entries. */
const GROUP = /(?<![\p{L}\p{N}])(["'`]).*?\1|\{(?:[^{}\n]|\{[^{}\n]*\})*\}|\[[^[\]\n]*\]/gu;

/** Undoes what word processors, chat programs and JSON files add to a copied value. */
const plain = (typed: string) =>
  typed
    .replace(INVISIBLE, '')
    .replace(/[“”]/g, '"')
    .replace(/‘([^‘’]*)’/g, "'$1'")
    .replaceAll('\u00A0', ' ')
    .trim()
    .replace(ARRAY, '$1');

function split(text: string, separator: RegExp): string[] {
  const masked = text.replace(GROUP, (group) => '"'.repeat(group.length));
  const pieces = [];
  let start = 0;
  for (const { index, 0: found } of masked.matchAll(separator)) {
    pieces.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...pieces, text.slice(start)].map((piece) => piece.trim()).filter((piece) => piece !== '');
}

function globProblem(glob: string): string | null {
  const count = (character: string) => glob.split(character).length;
  if (count('{') !== count('}'))
    return 'has a brace without its pair. Write a choice as *_{delete,remove}, or type each entry by itself.';
  if (count('[') !== count(']')) return 'has a bracket without its pair. Write a set as v[1-3].';
  return null;
}

interface ListSyntax {
  separator: RegExp;
  /** Reads one entry, which is trimmed and has no quotes around it. */
  entry: Reader;
  /** Keeps what quotes held together from being split. */
  protect?: (quoted: string) => string;
  /** An entry may be an exception, written as `!pattern`. */
  exceptions?: boolean;
}

function listReader({ separator, entry, protect = (quoted) => quoted, exceptions }: ListSyntax): Reader {
  function readPiece(piece: string): Reading {
    const quoted = QUOTED.exec(piece);
    if (quoted) return read(protect(quoted[2]!));
    if (exceptions && /^![^!]/.test(piece)) {
      const excepted = readPiece(piece.slice(1).trim());
      return 'problem' in excepted ? excepted : means(...excepted.values.map((value) => `!${value}`));
    }
    if (exceptions && piece.startsWith('!')) return unclear('is not an exception. Type one as !pattern.');
    if (piece.startsWith('!'))
      return unclear('starts with !, but a list takes no exceptions. Type only what it should match.');
    const problem = globProblem(piece);
    return problem ? unclear(problem) : entry(piece);
  }
  function read(typed: string): Reading {
    const lines = plain(typed).split(/[\r\n]+/);
    const pieces = lines.flatMap((line) => split(line.trim().replace(BULLET, ''), separator));
    const values = [];
    for (const reading of pieces.map(readPiece)) {
      if ('problem' in reading) return reading;
      values.push(...reading.values);
    }
    return values.length > 0
      ? means(...new Set(values))
      : unclear('names nothing. Type a value, or remove it.');
  }
  return read;
}

const STRAY_QUOTE = /^["'`]|["'`]$/;
const UNPAIRED_QUOTE = unclear('has a quotation mark without its pair. Type it without quotation marks.');
const NOT_A_GLOB = unclear(
  'looks like a regular expression. Type a glob: * stands for any text, and {a,b} for a choice.',
);

/** In a glob, `{a, b}` would look for a space, and `{a}` for the braces themselves. */
const tidyChoices = (glob: string) =>
  glob.replace(/\{([^{}]*)\}/g, (_, inner: string) => {
    const choices = inner.split(/[,|]/).map((choice) => choice.trim());
    return choices.length > 1 || inner.includes('..') ? `{${choices.join()}}` : choices.join();
  });

function toolEntry(entry: string): Reading {
  const called = /^([\w.-]+)\(.*\)$/.exec(entry);
  if (called)
    return unclear(
      `names arguments, but only a tool's name is matched. Type ${called[1]}, and use a rule for its arguments.`,
    );
  if (STRAY_QUOTE.test(entry)) return UNPAIRED_QUOTE;
  if (/^\^|\$$|(?:^|_)\.[*+]|\\|^\(|\)$|^\/.*\/$/.test(entry)) return NOT_A_GLOB;
  return means(tidyChoices(entry));
}

const BETWEEN_NAMES = /[,;|،，\t]/g;

/** For classifications and manifests, which must be able to name a tool that has a space in its name. */
export const readToolNames = listReader({ separator: BETWEEN_NAMES, entry: toolEntry });

/** For grants and for the tools that a rule applies to. */
export const readToolGlobs = listReader({
  separator: BETWEEN_NAMES,
  entry(entry) {
    const reading = toolEntry(entry);
    if ('problem' in reading || !/\s/.test(reading.values.join())) return reading;
    return unclear(
      `has a space. Put commas between tools, or type ${entry.replace(/\s/g, '?')} for one tool with spaces in its name.`,
    );
  },
});

const readBranches = listReader({
  exceptions: true,
  separator: /[,;|،，\s]/g,
  entry(entry) {
    if (STRAY_QUOTE.test(entry)) return UNPAIRED_QUOTE;
    if (/(?<!\[)\^|\$$|(?:^|[/_-])\.[*+]|\\|^\(|\)$|^\/.*\/$/.test(entry)) return NOT_A_GLOB;
    if (/^\/|:\/\/|~/.test(entry))
      return unclear("is not a branch's name. Type one such as main or release/*.");
    return means(tidyChoices(entry).replace(/\/$/, '/*'));
  },
});

const HOME = /^(?:\$HOME|\$\{HOME\}|%USERPROFILE%|\$env:(?:USERPROFILE|HOME))(?=[/\\]|$)/i;
const VARIABLE = /\$\{\w+\}|\$\(|\$env:|\$[A-Z_][A-Z\d_]*(?=[/\\]|$)|%[A-Za-z_]{3,}%/;

const readPathList = listReader({
  exceptions: true,
  // A space separates only where another path plainly starts.
  separator: /[,;،，\t]| \| |(?<!\\) (?=[!/"']|~\/|\$\{?HOME|\*?\.\w)/g,
  protect: (quoted) => quoted.replace(/(?<!\[)[,;](?! *[/~$])(?![^{]*\})/g, '[$&]'),
  entry(entry) {
    const path = (entry.includes('/') ? entry.replaceAll('\\ ', ' ') : entry).replace(HOME, '~');
    if (STRAY_QUOTE.test(path)) return UNPAIRED_QUOTE;
    if (/^~(?:[/\\]?$|[a-z][\w-]*\/)/.test(path))
      return unclear(
        'names a home folder, which Handrail cannot look up. Type it in full, such as /home/name, or name what is in it, such as ~/.ssh.',
      );
    if (VARIABLE.test(path))
      return unclear("has a variable, whose value on the agent's machine is unknown. Type the path in full.");
    if (/^\^|\\\.\w+\$$|^\.\*\\\./.test(path)) return NOT_A_GLOB;
    return means(path.replace(/\{[^{}]*,[^{}]*\}/g, tidyChoices));
  },
});

// In "/clients/Smith, John" the comma may belong to the name, and splitting there would leave it unprotected.
const readPaths: Reader = (typed) =>
  /\/[^,/\n]+, *[\p{L}\p{N}][^,/\\\n]*(?:,|$)/mu.test(plain(typed).replace(GROUP, '_'))
    ? unclear('may be one path or several. Type each as an entry of its own, or put one path in "quotes".')
    : readPathList(typed);

const readCommands = listReader({
  exceptions: true,
  // Commas are common inside a command, so one separates only after a lone word, or before a space and a word.
  separator: /,(?= +[\p{L}!"'`]|$)|(?<=^[\w,-]+),(?=\p{L})/gu,
  protect: (quoted) => quoted.replace(/,(?= +[\p{L}!])/gu, '[,]'),
  entry(entry) {
    const permission = /^Bash\((.+?)(?::\*)?\)$/.exec(entry);
    if (permission) return readCommands(permission[1]!);
    if (/^\^|\\s[+*]|\\b\w/.test(entry)) return NOT_A_GLOB;
    return means(entry.replace(/^\$ +/, ''));
  },
});

const DOMAIN = /^[\p{L}\p{M}\p{N}*?{},[\]-]+(?:\.[\p{L}\p{M}\p{N}*?{},[\]-]+)*\.?$/u;

// This list allows, so a guess would let mail out. Only what has a single meaning is repaired.
const readDomainList = listReader({
  exceptions: true,
  separator: /[,;|،，\s]/g,
  entry(entry) {
    const site = /^https?:\/\/(www\.)?([^/:?#@]+)(.*)$/i.exec(entry);
    if (site && (site[1] || site[3]!.length > 1))
      return unclear(`is a web address. Type the part after the @ of an email address, such as ${site[2]}.`);
    const value = tidyChoices(site?.[2] ?? entry);
    const domain = value.replace(/^\*?@/, '');
    if (/^\.[^.]/.test(domain) && DOMAIN.test(domain.slice(1)))
      return domain.includes('.', 1) ? means(domain.slice(1), `*${domain}`) : means(`*${domain}`);
    if (/^\*[\p{L}\p{N}]/u.test(domain))
      return unclear(
        `would also allow evil${domain.slice(1)}. Type ${domain.slice(1)}, and *.${domain.slice(1)} for its subdomains.`,
      );
    if (!DOMAIN.test(domain) || !/[.*]|^localhost$/i.test(domain))
      return unclear('is not a domain. Type one such as example.com or *.example.com.');
    return means(value);
  },
});

const readDomains: Reader = (typed) => {
  const address = /[\p{L}\p{N}]@([\p{L}\p{N}.-]+)/u.exec(typed);
  return address
    ? unclear(`is an address, but this rule takes domains. Type ${address[1]} to allow everyone there.`)
    : readDomainList(typed);
};

/** The reader of each kind's `values`. An amount has none. */
export const RULE_VALUE_READERS: Record<RuleKind, Reader> = {
  RECIPIENT_DOMAINS: readDomains,
  PROTECTED_BRANCHES: readBranches,
  PROTECTED_PATHS: readPaths,
  PROTECTED_COMMANDS: readCommands,
  MAX_AMOUNT: () => unclear('is not needed. A MAX_AMOUNT rule takes no values.'),
};

/** One field, also as JSONPath, jq and JSON Pointer write it. */
const readOneField: Reader = (typed) => {
  const text = typed.trim().replace(QUOTED, '$2').trim();
  const path = (text.startsWith('/') ? text.replaceAll('/', '.') : text)
    .replace(/\[\*?\]|\.\*(?=\.)/g, '')
    .replace(/\[(?:(\d+)|["']([^"'.]+)["'])\]/g, '.$1$2')
    .replace(/^\$?\./, '');
  const keys = path.split('.').map((key) => key.trim());
  return keys.some((key) => key === '' || /[*"'`{}[\]]/.test(key))
    ? unclear('is not a field. Type a name or a dotted path, such as to or pull_request.base.')
    : means(keys.join('.'));
};

/** A rule's fields, as one value with commas between them. */
export const readField: Reader = (typed) => {
  const fields = [];
  for (const reading of plain(typed)
    .replace(QUOTED, '$2')
    .split(/[,;|،，\n]/)
    .map(readOneField)) {
    if ('problem' in reading) return reading;
    fields.push(...reading.values);
  }
  return means([...new Set(fields)].join(', '));
};

/**
 * Stored entries together with what they plainly mean. It is only for lists in which one more entry
 * stops more, so that it can never loosen.
 */
export const withPlainMeaning = (read: Reader, stored: readonly string[]): string[] => [
  ...new Set(
    stored.flatMap((entry) => {
      const reading = read(entry);
      return 'values' in reading ? [entry, ...reading.values] : [entry];
    }),
  ),
];
