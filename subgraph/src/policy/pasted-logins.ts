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
const PORT = /^(?:\d{2,5}\b|\$?(?:\w+_)?port\b|\$[{(]|\$[a-z_]+\/|[{<*\s]|%[ds]\b)/i;
const HOST = /@(?!sha\d+:)(?<name>[\w.\u00C0-\uFFFF-]+|\[[\da-f:]+\]|\$\{?\w+\}?|(?=\/))(?<more>:\d|\/)?/g;
const UNESCAPED = /[\s/"`@]/;
/** A string or a command ends here, or the `@` starts a word, as in `/@scope` and ` @bob`. */
const BREAK = /["'`](?:\s|[,:;+)}\]>])|[\s,:+(=]["'`]|\s(?:&&|\|\|?|--?\w+)\s|[\s/]$/;
const PROSE = /[,;:.)]\s|\s\s/;
const LOOKS_LIKE_HOST = /^(?:localhost|[\w.-]+\.(?:com|org|net|io|dev|local|internal|\d+))$/i;
const MOST_WORDS = 8;

/** A port or a path after the host shows that it is no e-mail address, so less is asked of the password then. */
function mayBePassword(password: string, user: string, host: RegExpExecArray): boolean {
  if (BREAK.test(password) || password.split(/\s+/).length > MOST_WORDS) return false;
  return Boolean(host.groups!.more) || !(PROSE.test(password) || LOOKS_LIKE_HOST.test(user));
}

function passwordIn(rest: string, user: string): string | undefined {
  const [first, ...later] = [...rest.matchAll(HOST)].filter(({ index }) => index > 0);
  if (!first) return undefined;
  // In `p@ss word@db/app`, what follows the first `@` is a bare word, and the host comes soon after it.
  const isBare = !first.groups!.more && !/\.|^localhost$/.test(first.groups!.name!);
  const next = isBare ? later.find(({ groups }) => groups!.more) : undefined;
  const isNear = next && rest.slice(first.index, next.index).split(/\s/).length <= 2;
  const host = (isNear ? [next, first] : [first]).find((one) =>
    mayBePassword(rest.slice(0, one.index), user, one),
  );
  return host && rest.slice(0, host.index);
}

/** The passwords in a text's URLs that hold a character which should have been escaped. */
export function pastedLogins(text: string): PastedLogin[] {
  const logins: PastedLogin[] = [];
  for (const { 0: lead, index, groups } of text.matchAll(LOGIN)) {
    const { user, rest } = groups as { user: string; rest: string };
    if (!rest.includes('@') || PORT.test(rest)) continue;
    const scheme = text.slice(Math.max(index - 16, 0), index);
    if (HAS_NO_LOGIN.test(scheme) || (user.includes('@') && HAS_PATH_AFTER_COLON.test(scheme))) continue;
    const password = passwordIn(rest, user);
    const start = index + lead.length;
    if (password && UNESCAPED.test(password))
      logins.push({ span: [start, start + password.length], user, password });
  }
  return logins;
}
