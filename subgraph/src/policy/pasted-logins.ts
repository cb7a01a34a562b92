// People paste a password into a URL without escaping it. Where it holds a space, a slash or a quote, the URL's own
// syntax no longer says where it ends, and it must be told from an address that other text and an `@` happen to follow.

export interface PastedLogin {
  span: readonly [start: number, end: number];
  user: string;
  password: string;
}

/** The rest stops at the end of the line or at the next URL, so no text is read twice. */
const LOGIN = /:\\?\/\\?\/(?<user>[^\s:/"'`[]{0,256}):(?=(?<rest>(?:(?!:\\?\/\\?\/)[^\n\r\0↵]){3,300}))/g;
/** In these a colon starts a tag, a drive's path or a part of a name. */
const HAS_NO_LOGIN = /\b(?:file|sqlite\d?|docker|oci|webpack|mvn|npm|at|arn)$/i;
/** In `ssh://git@host:org/repo@v1` the login is over before the colon. */
const HAS_PATH_AFTER_COLON = /(?:ssh|git|scp|rsync)$/i;
const STANDS_FOR_PORT = /^(?:(?:\$|\$?\w+_)port\b|\$[{(]|\$[a-z_]+\/|[{<*\s]|%[ds]\b)/i;
const PORT = /^(?:\d{2,5}|port)\b/i;
/** The ports at or near which databases, brokers, mail servers and directories listen. */
const SERVICE_PORT =
  /^(?:\d?543\d|643\d|330\d\d?|\d?63[78]\d|2701\d|567[12]|1433|1521|9042|909\d|4222|[18]883|11211|26257|2[25]|2222|[12]025|2525|465|587|993|389|636)\b/;
const HIGHEST_PORT = 65_535;
const HOST = /@(?!sha\d+:)(?<name>[\w.\u00C0-\uFFFF-]+|\[[\da-f:]+\]|\$\{?\w+\}?|(?=\/))(?<more>:\d|\/)?/g;
const UNESCAPED = /[\s/"`@]/;
/** A string or a command ends here, or the `@` starts a word, as in `/@scope` and ` @bob`. */
const BREAK = /["'`](?:\s|[,:;+)}\]>])|[\s,:+(=]["'`]|\s(?:&&|\|\|?|--?\w+)\s|[\s/]$/;
const PROSE = /[,;:.)]\s|\s\s/;
const ASSIGNMENT = /\s\w+=/;
const LOOKS_LIKE_HOST = /^(?:localhost|[\w.-]+\.(?:com|org|net|io|dev|local|internal|\d+))$/i;
const LOOKS_LIKE_USER = /^(?:u|user|username|root|admin|default|)$/i;
/** As in `left-pad@1.3.0`, `mod@latest` and `logo@2x.png`. An IP address is none. */
const VERSION = /^(?!(?:\d+\.){3}\d+$)(?:v?\d|(?:latest|next|beta|canary|main|master)$)/i;
/** The word before the last one introduces an address, as in `write to bob`. */
const LEADS_TO_ADDRESS = /\s(?:to|ask|at|e?-?mail|contact|by|from|as|or|and|with|via|cc|ssh|[-=]>)\s\S+$/i;
/** A longer run of words may be a sentence. */
const FEW_WORDS = 8;

interface Login {
  user: string;
  /** A web address often has an `@` in its path, and a database's does not. */
  isWeb: boolean;
}

/** What follows an `@`. With a port or a path after it, it is no e-mail address. */
interface Host {
  name: string;
  more?: string;
}

/** `a:80/b@c` is a login at `c`, or a port and a path at `a`. It is a login only where something else says so. */
function outweighsPort(password: string, { user, isWeb }: Login, { name, more }: Host): boolean {
  if (LOOKS_LIKE_HOST.test(user) || VERSION.test(name)) return false;
  const words = password.split(/\s+/);
  const slashes = words[0]!.split('/').length - 1;
  const isPath = slashes > (words.length > 1 ? 0 : isWeb ? 1 : Infinity) || /\?[\w-]*=/.test(password);
  if (isPath || ASSIGNMENT.test(password) || PROSE.test(password) || LEADS_TO_ADDRESS.test(password))
    return false;
  if (Number.parseInt(password) > HIGHEST_PORT) return true;
  // A name with a dot, an `@` or a variable in it is more often a host's.
  if (/[^\w-]/.test(user)) return !isWeb && Boolean(more);
  if (more || /^port/i.test(password)) return Boolean(more);
  const mayBeMail = name.includes('.');
  if (words.length > 2) return LOOKS_LIKE_USER.test(user) && !mayBeMail;
  if (LOOKS_LIKE_USER.test(user)) return true;
  // A web address is often followed by another word, and a database's by the next field of a list.
  if (isWeb) return !mayBeMail && words.length === 1;
  return !mayBeMail || ((slashes > 0 || !SERVICE_PORT.test(password)) && !/[,;]/.test(password));
}

function mayBePassword(password: string, login: Login, host: Host): boolean {
  if (BREAK.test(password)) return false;
  if (PORT.test(password)) return outweighsPort(password, login, host);
  const isSentence = PROSE.test(password) || LOOKS_LIKE_HOST.test(login.user);
  if (password.split(/\s+/).length <= FEW_WORDS) return Boolean(host.more) || !isSentence;
  return !isSentence && (Boolean(host.more) || !LEADS_TO_ADDRESS.test(password));
}

function passwordIn(rest: string, login: Login): string | undefined {
  const [first, ...later] = [...rest.matchAll(HOST)].filter(({ index }) => index > 0);
  if (!first) return undefined;
  // In `p@ss word@db/app`, what follows the first `@` is a bare word, and the host comes soon after it.
  const isBare = !first.groups!.more && !/\.|^localhost$/.test(first.groups!.name!);
  const next = isBare ? later.find(({ groups }) => groups!.more) : undefined;
  const isNear = next && rest.slice(first.index, next.index).split(/\s/).length <= 2;
  const host = (isNear ? [next, first] : [first]).find(({ index, groups }) =>
    mayBePassword(rest.slice(0, index), login, { name: groups!.name!, more: groups!.more }),
  );
  return host && rest.slice(0, host.index);
}

/** The passwords in a text's URLs that hold a character which should have been escaped, or start like a port. */
export function pastedLogins(text: string): PastedLogin[] {
  const logins: PastedLogin[] = [];
  for (const { 0: lead, index, groups } of text.matchAll(LOGIN)) {
    const { user, rest } = groups as { user: string; rest: string };
    if (!rest.includes('@') || STANDS_FOR_PORT.test(rest)) continue;
    const scheme = text.slice(Math.max(index - 16, 0), index);
    if (HAS_NO_LOGIN.test(scheme) || (user.includes('@') && HAS_PATH_AFTER_COLON.test(scheme))) continue;
    const password = passwordIn(rest, { user, isWeb: /(?:http|ws|ftp)s?$/i.test(scheme) });
    const start = index + lead.length;
    if (password && (UNESCAPED.test(password) || /^\d/.test(password)))
      logins.push({ span: [start, start + password.length], user, password });
  }
  return logins;
}
