import { passwordPlaces } from './password-shapes.ts';
import { looksRandom, wordsOf } from './placeholders.ts';
import { keySpans } from './secret-shapes.ts';

// These patterns read a name as lower-case words with one space between them.
const PASSWORD_NAME = /passw|passphrase|passcode|pwd|(?<!by|com)pass\b|\b(?:pw|psw|pin|psk)\b/;
const CREDENTIAL_NAME =
  /token(?!iz)|secret|credential|authorization|cookie|signature|\b(?:pat|sig|jwt|bearer|salt|creds?)\b|^key$|(?:api|access|private|master|admin|auth|app|account|service|license|signing|encryption|subscription) ?key/;
/** A word that names a credential in `OPENAI_KEY` and a plain setting in `BOARD_KEY`. */
const DOUBTFUL_NAME = /keys?\b|auth\b|\bsession\b|\bauthentication\b/;
const PLAIN_KEY_NAME =
  /\b(?:project|space|issue|board|team|repo|partition|sort|primary|foreign|cache|routing|object|public|idempotency) keys?$/;
const SECRET_ID_NAME = /\b(?:session|secret) ?id$/;
const IDENTITY_NAME =
  /\b(?:ids?|uuid|guid|sid|arn|user|username|email|name|host|hostname|domain|region|bucket|project|tenant|org|organization|workspace|database|schema|branch|commit|sha|version|model|agent)$/;
/** `TOKEN_URL` and `PASSWORD_FILE` say something about a credential and do not hold it. */
const ABOUT_NAME =
  /\b(?:url|uri|endpoint|file|path|dir|type|mode|method|scheme|provider|header|prefix|scopes?|ttl|timeout|expiry|seconds|length|limit|port|enabled|required|store|backend|engine|driver|strategy|manager|realm|audience|issuer|algorithm|format|namespace)$|^(?:max|min|num) |\b(?:max|min) tokens$|^(?:old)?pwd$/;

const SWITCH = /^(?:true|false|yes|no|on|off|none|null|[01])$/i;
const PATH = /^(?:[~.]{0,2}\/|[a-z]:\\)[\w./\\ @-]*$/i;
const URL_START = /^[a-z][\w+.:-]{0,40}:\/\//i;
const ORDINARY_CHARACTERS = /^[\p{L}\p{N}_.,:;/\\@=+*~^()[\]{}<>|'"-]*$/u;
const SHORTEST_UNNAMED = 8;
const MAX_NESTING = 4;

/** Some hosts put the whole credential in the path. */
export const isSecretSegment = (segment: string): boolean =>
  segment.length >= 20 && (looksRandom(segment) || /^(?=.*\d)[A-Za-z\d]{20,}$/.test(segment));

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function inUrl(address: string, depth: number): string[] {
  if (!URL.canParse(address)) return unnamed(address);
  const { username, password, pathname, searchParams, hash } = new URL(address);
  const pairs = [...searchParams, ...new URLSearchParams(hash.slice(1))];
  return [
    password,
    ...(!password && looksRandom(username) ? [username] : []),
    ...pathname.split('/').filter(isSecretSegment),
    ...pairs.flatMap(([name, value]) => secretParts(name, value, depth + 1)),
  ];
}

/** The settings inside a JSON object, a `Name: value` header or a list of `name=value` pairs. */
function innerSettings(value: string): [name: string, value: string][] | null {
  if (/^\{\s*"/.test(value)) {
    const pairs = value.matchAll(/"([\w.-]{1,100})"\s{0,8}:\s{0,8}"((?:[^"\\]|\\.){0,8192})"/g);
    return [...pairs].map(([, name, text]) => [name!, text!]);
  }
  const header = /^([A-Za-z][\w-]{0,64}): ?(.+)$/.exec(value);
  if (header && (value.includes(': ') || CREDENTIAL_NAME.test(wordsOf(header[1]!).join(' '))))
    return [[header[1]!, header[2]!]];
  if (!/^[\w .-]{1,64}=[^=]/.test(value)) return null;
  return value.split(/[;,&]| (?=[\w.-]{1,64}=)/).map((pair) => {
    const at = pair.indexOf('=');
    return [pair.slice(0, Math.max(at, 0)), pair.slice(at + 1)];
  });
}

/** With no name to go by, a word is a secret when it looks generated or has a password's symbols. */
const unnamed = (value: string): string[] =>
  value.split(/\s+/).filter((word) => {
    if (word.length < SHORTEST_UNNAMED) return false;
    if (looksRandom(word) || /^(?=.*\d)[A-Za-z\d]{20,}$/.test(word)) return true;
    return !URL_START.test(word) && !ORDINARY_CHARACTERS.test(word.replace(/(?<=\p{L})[!?]$|\$\{/gu, ''));
  });

function isNamedSecret(name: string, value: string): boolean {
  if (SECRET_ID_NAME.test(name)) return true;
  if (SWITCH.test(value) || ABOUT_NAME.test(name) || IDENTITY_NAME.test(name)) return false;
  if (PASSWORD_NAME.test(name)) return true;
  if (PATH.test(value) && !looksRandom(value) && /\.\w{2,5}$|\/.*\//.test(value)) return false;
  if (CREDENTIAL_NAME.test(name)) return true;
  return DOUBTFUL_NAME.test(name) && !/^(?:[A-Z]{1,12}|\d{1,5}|basic|bearer|oauth2?|default)$/.test(value);
}

/**
 * Adds the parts of a secret that a server may echo alone: the token of `Bearer abc`, a cookie's values and a Basic
 * login's password.
 */
function withInnerParts(value: string): string[] {
  const [, scheme, rest] = /^(bearer|basic|token|bot|apikey|api-key|key|ssws) +(.+)$/i.exec(value) ?? [];
  const login = scheme?.toLowerCase() === 'basic' ? Buffer.from(rest!, 'base64').toString() : value;
  const password = /^[^\s:]+:(\S+)$/.exec(login)?.[1];
  return [rest ?? value, password ?? '', ...value.split(/[\s;,=]+/).filter(looksRandom)];
}

/** The parts of a setting that are secret: all of it, or only the password of a URL, or nothing. */
export function secretParts(settingName: string, setting: string, depth = 0): string[] {
  const [name, value] = [wordsOf(settingName).join(' '), setting.trim()];
  const passwords = passwordPlaces(value).map(({ password }) => password);
  const shaped = [...passwords, ...keySpans(value).map((span) => value.slice(...span))];

  function byNameAndLook(): string[] {
    if (depth > MAX_NESTING) return [value];
    const isUrl = URL_START.test(value);
    if (isUrl && (passwords.length > 0 || !isNamedSecret(name, value))) return inUrl(value, depth);
    if (PLAIN_KEY_NAME.test(name)) return [];
    const inner = innerSettings(value)?.flatMap(([key, text]) => secretParts(key, text, depth + 1));
    if (isNamedSecret(name, value)) return [...withInnerParts(value), ...(inner ?? [])];
    if (/^(?:bearer|basic) \S{8,}$/i.test(value)) return withInnerParts(value);
    if (inner) return inner;
    // `--user bob:secret` is a whole login.
    if (/\b(?:u|user|login)$/.test(name) && /^[^\s:]+:\S+$/.test(value))
      return [value.slice(value.indexOf(':') + 1)];
    if (passwords.length > 0 || (IDENTITY_NAME.test(name) && !/^[a-z]{2,10}_[A-Za-z\d_]{32,}$/.test(value)))
      return [];
    return PATH.test(value) && /\.\w{2,5}$|^\/(?:home|tmp|var|srv|opt|usr|etc|Users)\//.test(value)
      ? []
      : unnamed(value);
  }

  const parts = [...shaped, ...passwords.map(decoded), ...byNameAndLook()];
  return [...new Set(parts)].filter(Boolean);
}

/**
 * The default decision on whether a connection's setting (a variable, a header or an argument) holds a secret,
 * and so is never shown. For an argument, the name is the flag before it, or empty.
 */
export const looksSecret = (name: string, value: string): boolean => secretParts(name, value).length > 0;
