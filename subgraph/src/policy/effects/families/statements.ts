import { exposes, unusual, type Use } from '../program.ts';
import { CHANGES_DATABASE, DELETES_DATA } from './common.ts';

/** Strings and comments, as standard SQL and as MySQL see them. Each may be left open at the end. */
const QUOTED = [
  /'[^']*'?|"[^"]*"?|--[^\n]*|\/\*[^]*?(?:\*\/|$)/g,
  /'(?:[^'\\]|\\[^]?)*'?|"(?:[^"\\]|\\[^]?)*"?|`[^`]*`?|(?:--\s|#)[^\n]*|\/\*(?!M?!)[^]*?(?:\*\/|$)/g,
];
/** These run text as a statement, or quote in a way that is not followed, so quoted text counts too. */
const RUNS_TEXT = /\b(?:execute|prepare|dblink\w*)\b|\\gexec|\$\w{0,64}\$/i;
const DELETES = /(?<![a-z_.])(?:drop|truncate|delete)\b/i;
const GRANTS = /\b(?:grant|revoke|(?:create|alter)\s+(?:user|role)|set\s+password|pg_shadow|pg_authid)\b/i;
const CHANGES = /\b(?:insert|update|create|alter|merge|copy|attach|vacuum|into|call)\b/i;
const LOOKS =
  /^(?:$|(?:select|with|explain)\b|pragma\s+\w+_(?:info|list|check)\b|\.(?:tables|schema|indexes)\b.*$)/i;
const LEAVES_DATABASE =
  /load_extension|readfile|writefile|fsdir|zipfile|\bedit\b|^[ \t]*\.(?!tables|schema|indexes)/im;

/** Adds what SQL does, and says whether it is known only to look. */
export function readSql(sql: string, use: Use): boolean {
  const readings = RUNS_TEXT.test(sql) ? [sql] : QUOTED.map((quoted) => sql.replace(quoted, ' '));
  const statements = readings.flatMap((reading) => reading.split(';'));
  for (const statement of statements) {
    // A foreign key's `ON DELETE` and a grant of `DELETE` delete nothing.
    const plain = statement.replace(/\bon\s+(?:delete|update)\b/gi, '');
    const overwritesAll = /^\s*update\b/i.test(plain) && !/\bwhere\b/i.test(plain);
    if (GRANTS.test(plain)) use.add(exposes('reads or changes who may use a database'));
    if (overwritesAll || (DELETES.test(plain) && !/^\s*(?:grant|revoke)\b/i.test(plain)))
      use.add(DELETES_DATA);
    else if (CHANGES.test(plain)) use.add(CHANGES_DATABASE);
  }
  for (const [, line] of sql.matchAll(/(?:\\!|^[ \t]*(?:\.shell|\.system|system)\b)([^\n]*)/gm)) {
    use.add(unusual('runs a command from a database client'));
    use.shell({ text: line! });
  }
  return !LEAVES_DATABASE.test(sql) && statements.every((statement) => LOOKS.test(statement.trim()));
}
