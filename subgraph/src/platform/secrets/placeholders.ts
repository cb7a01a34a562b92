/** Splits `dbPassword`, `DB_PASSWORD` and `db-password` into the same lower-case words. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[a-z]+|\d+/g) ?? [];

const TEMPLATES = [
  /\$[{(][\w{ ]|\{\{|#\{\w|<%|%\(\w{1,64}\)s|^&lt;|^%(?:3C|7B|5B|24%7B)/i,
  /^(?:<[\w .:-]*>|\{[\w .:!()[\]'-]*\}|\[[\w .-]*\]|\([\w .-]*\)|%\w+%|%[svq]|__\w+__|@\w+@)$/,
  /^(?:\$(?:env:)?(?:[A-Z][A-Z\d_]*|[a-z][A-Za-z_.>-]*|\d)|:[a-z_]+|\\\(\w+\))$/,
  /^(?:[*x•●#?_.…-]|%2A)+$/i,
  // Source code that joins strings has a quote where the password would be.
  /^'.*'$/,
];

/** Whether a value stands for another: `${PASSWORD}`, `<password>`, `%s`, `****` and the like. */
export const isTemplate = (value: string): boolean =>
  value.length <= 512 && TEMPLATES.some((template) => template.test(value));

const STOCK_WORDS = `password passwd passwort pass pwd pw p secret token key api apikey credentials auth access
  your my the a an some new old own real actual super top very strong secure insecure not so to be in is goes here
  change changed replace insert enter put set me it this with please todo redacted hidden masked removed encoded url
  example sample dummy fake mock placeholder demo default test testing dev develop development local localhost prod
  user username name login admin administrator root guest app db database sql server smtp mail proxy foo bar baz
  postgres postgresql pg mysql mariadb mongo mongodb redis rabbit rabbitmq minio elastic oracle tiger 1 12 123 1234`;
const STOCK = new Set(STOCK_WORDS.split(/\s+/));
const RUN_TOGETHER = new RegExp(`^(?:${[...STOCK].filter(({ length }) => length > 1).join('|')}){1,4}$`);

/** Whether a password is made only of the words that examples and default logins use, or of the `others`. */
export function isStock(password: string, others: string[] = []): boolean {
  if (password.length > 64 || !/^[\w.-]+$/.test(password)) return false;
  const words = wordsOf(password);
  return words.every((word) => STOCK.has(word) || others.includes(word) || RUN_TOGETHER.test(word));
}

/** Whether text looks generated: it changes between letters, capitals and digits more often than words do. */
export function looksRandom(text: string): boolean {
  if (/^[\da-f-]{16,}$/i.test(text)) return /\d/.test(text) && /[a-f]/i.test(text);
  return text.split(/[^A-Za-z\d+]/).some((piece) => {
    const runs = piece.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
    return piece.length >= 8 && runs >= 4 && piece.length / runs < 3.5;
  });
}

/** Whether what stands in a password's place is no real password. A login such as `shop:shop` is a stock one. */
export function isPlaceholder(password: string, user = ''): boolean {
  if (isTemplate(password) || /^[A-Z]+(?:_[A-Z]+)+$/.test(password)) return true;
  // `your password here` is an instruction, while `my secret pass` may be someone's password.
  if (/\b(?:your|here)\b/i.test(password) && isStock(password.replaceAll(' ', '-'))) return true;
  return isStock(password, looksRandom(user) ? [] : wordsOf(user));
}
