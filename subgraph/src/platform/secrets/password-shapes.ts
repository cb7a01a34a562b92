import { pastedLogins } from '../../policy/pasted-logins.ts';
import { isPlaceholder, looksRandom } from './placeholders.ts';

export type Span = readonly [start: number, end: number];

/** A place where a password is written, whether a real one or a placeholder. */
export interface PasswordPlace {
  span: Span;
  password: string;
  user?: string;
}

// Every repeat is bounded, so a scan's time grows only with the length of the text. Those that look for `password=`
// look behind only once they have found it, or they would be tried at every character.

/** A URL of any scheme. People leave an `@` unescaped in both the user name and the password. */
const URL_LOGIN =
  /:\\?\/\\?\/(?<user>[^\s:/"'`[]{0,256}|\[[\w-]{1,64}\]):(?<password>[^\s/"`@]{1,2048}(?:@[^\s/"'`@?,;<>)\]]{0,128}){0,3})@(?!sha\d+:)(?=[\w[<{$%/(\u00C0-\uFFFF])/dg;

const OTHER_LOGINS = [
  // The address that Go's MySQL driver takes, and Oracle's JDBC address.
  /(?<![\w.-])(?<user>[\w.-]{1,64}):(?<password>[^\s"'`:/]{1,128})@(?:tcp|unix)\(/dg,
  /jdbc:oracle:\w{1,8}:(?<user>\w{1,64})\/(?<password>[^\s"'`@]{1,128})@/dg,
  // curl's `-u user:password`. Other programs take `-u` too, as in `docker run -u 1000:1000`.
  /(?:\s-[a-zA-Z]{0,8}[uU]|\s--(?:proxy-)?user)(?<=\bcurl\b(?:[^\n|;]|(?<=\\\r?)\n){0,512})[ =]{0,4}(?:(?<quote>\\?["'])(?<quotedUser>[^\s:"']{0,256}):(?<quoted>[^\n"']{1,256}?)\k<quote>|(?<user>[^\s:"'`-][^\s:"'`]{0,255}|):(?<password>[^\s"'`\\;|)]{1,256}))/dg,
];

/** A base64 password may hold an unescaped slash, where a path such as `host:org/repo@v1` holds words. */
const LOGIN_WITH_SLASH = /:\/\/(?<user>[\w.-]{0,64}):(?<password>[A-Za-z\d+/=]{12,128})@\w/dg;

/** In `host:8080?to=bob@example.com`, what follows the colon is a port. `pastedLogins` finds where it is not. */
const PORT = /^\d{1,5}(?:[/,;|)\]>\\]|[?#][\w-]*=)/;

const IN_QUERY = /[?&](?:password|passwd|pwd)=(?<password>[^\s&#"'`\\)]{1,256})/dgi;
/** A password with spaces in it is known to end only where the next setting starts. */
const SPACED_IN_QUERY =
  /[?&](?:password|passwd|pwd)=(?<password>[^\s&"'`]{1,64}(?: [^\s&="'`]{1,64}){1,7})&\w{1,64}=/dgi;
const SPACED_IN_PAIRS = /; ?(?:password|pwd)=(?<password>[^\s;"'`]{1,64}(?: [^\s;="'`]{1,64}){1,7})(?=;)/dgi;
const IN_PAIRS =
  /(?:password|pwd)=(?<=(?:; ?|[^\s,] |["'=])(?:password|pwd)=)(?:(?<quote>['"])(?<quoted>[^\s'"+][^\n'"]{0,255})\k<quote>|(?<password>[^\s;"'`]{1,256}))/dgi;
const AFTER_COMMA =
  /password=(?<=:\d{2,5},(?:\w{1,32}=\w{1,32},){0,8}password=)(?<password>[^\s,;"'`]{1,256})/dgi;
const OTHER_PAIR =
  /(?:^|[\s;"'=:])(?:server|host|data source|user id|uid|user|username|database|dbname|dsn)=/i;
const CODE = /^[A-Za-z_$][A-Za-z_$]*(?:\.[A-Za-z_]+)*(?:\.[A-Za-z_]+[,)]*$|[([](?:[\w.]*[)\],]|$)|[,)]+$)/;
const NEARBY = 200;

function* places(text: string, shape: RegExp): Generator<PasswordPlace> {
  // `matchAll` copies its pattern, which costs more than searching a short text.
  if (text.search(shape) < 0) return;
  for (const { groups, indices } of text.matchAll(shape)) {
    const span = indices!.groups!.password ?? indices!.groups!.quoted!;
    yield { span, password: text.slice(...span), user: groups!.user ?? groups!.quotedUser };
  }
}

/** `password=` alone is as often source code, so a connection string must name a server or a user on that line. */
function inConnectionString(text: string, { span: [start, end], password }: PasswordPlace): boolean {
  const before = text.slice(Math.max(start - NEARBY, 0), start).split('\n');
  const [after] = text.slice(end, end + NEARBY).split('\n');
  return !CODE.test(password) && OTHER_PAIR.test(before.at(-1)! + after);
}

/** Every password's place in the URLs, connection strings and curl commands of a text. */
export function passwordPlaces(text: string): PasswordPlace[] {
  const inUrls = [
    ...places(text, URL_LOGIN),
    ...[...places(text, LOGIN_WITH_SLASH)].filter(
      ({ password }) => password.includes('/') && looksRandom(password.replaceAll('/', '')),
    ),
  ];
  const logins = [
    ...inUrls.filter(({ password }) => !PORT.test(password)),
    ...OTHER_LOGINS.flatMap((shape) => [...places(text, shape)]),
    ...pastedLogins(text),
  ];
  return [
    // The colon in `${USER:-app}@host` belongs to the variable.
    ...logins.filter(({ user }) => !/\{\w*$/.test(user!)),
    ...places(text, IN_QUERY),
    ...places(text, SPACED_IN_QUERY),
    ...places(text, AFTER_COMMA),
    ...[...places(text, IN_PAIRS), ...places(text, SPACED_IN_PAIRS)].filter((place) =>
      inConnectionString(text, place),
    ),
  ];
}

/** Where URLs, connection strings and curl commands hold real passwords. */
export const passwordSpans = (text: string): Span[] =>
  passwordPlaces(text)
    .filter(({ password, user }) => !isPlaceholder(password, user))
    .map(({ span }) => span);
