// A search through a folder also reads the `.env` in it. Most searches print none of its lines, so only those that
// look for what such a file holds count as reading a secret.
import { exposes, type Arg, type Use } from '../program.ts';
import { isSecretName } from '../variables.ts';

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
const MATCHES_ANY = /^(?:[.^$*+=?]|\\[wS]|\[[\w-]{1,20}\])*$/;
const LONGEST_PATTERN = 2000;

const SOURCE_FOLDER =
  /(?:^|\/)(?:src|lib|app|tests?|__tests__|spec|e2e|docs?|internal|pkg|cmd|include|components|migrations|node_modules|vendor|\.github)(?:\/|$)/;
const FILE_NAME = /[^/.]\.[\w{},]+$/;
const SETTINGS_FILE = /\*$|\b(?:env|json|ya?ml|toml|ini|config|all)\b/;

export function looksForCredentials({ text, hidden }: Arg, ignoresCase: boolean): boolean {
  if (hidden) return false;
  if (text.length > LONGEST_PATTERN || CREDENTIAL_VALUE.test(text)) return true;
  if (text.split(/\\?\|/).some((choice) => MATCHES_ANY.test(choice)) && !/\||^\^\$$/.test(text)) return true;
  // A name after `process.env.` is how code uses a variable, and no file of secrets spells it so.
  const names = text.replace(/\\[a-zA-Z]|\benv\\?\.\w+/g, ' ').match(/[\w-]+/g) ?? [];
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

/** Filters are globs or types of file, and one that starts with `!` leaves files out. */
export function keepsToOtherFiles(filters: readonly string[]): boolean {
  const only = filters.filter((text) => !text.startsWith('!'));
  if (only.length > 0 && !only.some((text) => SETTINGS_FILE.test(text))) return true;
  return filters.some((text) => /^!\*?\.env\*$/.test(text));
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
  const filters = use.values('--include', '--glob', '--type').map(({ text }) => text);
  if (keepsToOtherFiles([...filters, ...use.values('--exclude').map(({ text }) => `!${text}`)])) return [];
  const hunts = use.has('-v') || patterns.some((pattern) => looksForCredentials(pattern, use.has('-i')));
  return hunts ? reached.filter((root) => mayHoldSecrets(use, root)) : [];
}

/** For a program that prints the files that it is given. */
export function judgePrinting(use: Use): void {
  if (use.operands.some((path) => path.sweeps && mayHoldSecrets(use, path))) use.add(PRINTS_EVERY_FILE);
}
