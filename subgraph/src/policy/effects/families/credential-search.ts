// A search through a folder also reads the `.env` in it. Most searches print none of its lines, so only those that
// look for what such a file holds count as reading a secret.
import { exposes, type Arg, type Use } from '../program.ts';
import { isSecretName } from '../variables.ts';
import { reachOf } from './file-filters.ts';

export const SEARCHES_FOR_CREDENTIALS = exposes('searches for credentials where a file such as .env may be');
const PRINTS_EVERY_FILE = exposes('prints every file where one such as .env may be');

const CREDENTIAL_WORD =
  /^(?:(?:[a-z\d]+[_-])*(?:passw(?:or)?d|passw?|secrets?|credentials?)|token|bearer|(?:[a-z\d]+[_-])*(?:api|access|secret|private|auth)[_-](?:key|token)|apikey)$/i;
const CREDENTIAL_VALUE =
  /\b(?:A[KS]IA|AIza|eyJ|gh[pousr]_|github_pat|glpat|xox[a-z[]|sk[_-])|-BEGIN|BEGIN\b.{0,20}PRIV|\b(?:postgres(?:ql)?|mysql|mongodb|rediss?|amqps?)(?:\\?\+srv)?:\/\/|:\/\/.{1,40}:.{1,40}@/;
/** The start of a variable's name, such as `STRIPE` or `TWILIO_AUTH`, finds the line that holds the whole of it. */
const startOfVariable = (names: string) =>
  new RegExp(
    `^(?:${names.trim().split(/\s+/).join('|')})(?:_(?:API|ACCESS|AUTH|BOT|CLIENT|LIVE|WEBHOOK))?_?$`,
    'i',
  );
const SERVICE =
  startOfVariable(`stripe paypal braintree plaid adyen razorpay openai anthropic openrouter groq mistral
  cohere huggingface pinecone twilio sendgrid mailgun mailchimp postmark cloudinary algolia auth0 okta nextauth`);
/** Code is full of these words too, so they count only in capitals. */
const COMMON_SERVICE =
  startOfVariable(`aws azure gcp google gemini github gitlab npm slack discord telegram cloudflare
  vercel heroku supabase firebase clerk resend sentry datadog shopify database db postgres mysql mongo mongodb redis
  smtp jwt oauth`);
/** Such a pattern matches every line, or every setting. */
const MATCHES_ANY =
  /^(?:[.^$*+=?]|\\[wS]|\[(?:[\w-]{1,20}|\\s\\S|\\S\\s|\\w\\W|\\W\\w|\\d\\D|\\D\\d|\^\\n)\])*$/;
/** An empty line and a row of `=` are not every line. Two `=` may end a key in Base64. */
const MATCHES_FEW = /^\^\$$|===(?![*?])/;
const INLINE_FLAGS = /^\(\?([a-z]{1,6})[):]/;
/** Code uses a variable, declares a name or defines a table in these ways, and no file of secrets does. */
const CODE =
  /\benv\\?\.\w+|\b(?:class|interface|struct|enum|def|function|func|fn) +\w+|\b(?:PRIMARY|FOREIGN|UNIQUE|primary|foreign|unique) +(?:KEY|key)\b/g;
const LONGEST_PATTERN = 2000;

const SOURCE_FOLDER =
  /(?:^|\/)(?:src|lib|app|tests?|__tests__|spec|e2e|docs?|internal|pkg|cmd|include|components|migrations|node_modules|vendor|\.github)(?:\/|$)/;
const FILE_NAME = /[^/.]\.[\w{},]+$/;

export function looksForCredentials({ text: whole, hidden }: Arg, toldToIgnoreCase: boolean): boolean {
  if (hidden) return false;
  if (whole.length > LONGEST_PATTERN || CREDENTIAL_VALUE.test(whole)) return true;
  const text = whole.replace(INLINE_FLAGS, '');
  const ignoresCase = toldToIgnoreCase || (INLINE_FLAGS.exec(whole)?.[1]?.includes('i') ?? false);
  if (MATCHES_ANY.test(text) && !MATCHES_FEW.test(text)) return true;
  const withoutCode = text.replace(/\\s[+*]?|\\b/g, ' ').replace(CODE, ' ');
  const names = withoutCode.replace(/\\[a-zA-Z]/g, ' ').match(/[\w-]+/g) ?? [];
  return names.some((name) => {
    const isVariable = name === name.toUpperCase() || (ignoresCase && /_|^key$/i.test(name));
    if ((isVariable || ignoresCase) && SERVICE.test(name)) return true;
    if (isVariable && COMMON_SERVICE.test(name)) return true;
    return CREDENTIAL_WORD.test(name) || (isVariable && name !== 'AUTH' && isSecretName(name));
  });
}

/** Whether a path from the project's folder may be a folder that holds more than source code. */
export const mayHoldMoreThanSource = (inner: string): boolean =>
  !SOURCE_FOLDER.test(inner) && !FILE_NAME.test(inner);

const mayHoldSecrets = (use: Use, path: Arg): boolean => use.inProject(path).some(mayHoldMoreThanSource);

/** The types of file, then the globs in the order given, with a `!` before those that leave files out. */
function filtersOf(use: Use): string[] {
  const excluded = new Set(use.values('--exclude'));
  return [...use.values('--type'), ...use.values('--include', '--glob', '--exclude')].map((filter) =>
    excluded.has(filter) ? `!${filter.text}` : filter.text,
  );
}

interface Search {
  patterns: readonly Arg[];
  roots: readonly Arg[];
  /** It goes into folders, and does not skip the files that are hidden or that git ignores. */
  seesAll: boolean;
}

/** The roots below which a search may match a line of a file of secrets. */
export function rootsWithSecrets(use: Use, { patterns, roots, seesAll }: Search): Arg[] {
  const reached = roots.filter((root) => seesAll || root.sweeps);
  if (reached.length === 0) return [];
  const hunts = use.has('-v') || patterns.some((pattern) => looksForCredentials(pattern, use.has('-i')));
  const reach = hunts ? reachOf(filtersOf(use)) : [];
  const isReached = ({ text }: Arg) =>
    reach.some((below) => mayHoldSecrets(use, { text: `${text}/${below}` }));
  return reached.filter((root) => mayHoldSecrets(use, root) && isReached(root));
}

/** For a program that prints the files that it is given. */
export function judgePrinting(use: Use): void {
  if (use.operands.some((path) => path.sweeps && mayHoldSecrets(use, path))) use.add(PRINTS_EVERY_FILE);
}
