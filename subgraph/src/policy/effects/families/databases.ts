import { EVERYDAY, unusual, type Arg, type Does, type Program, type Use } from '../program.ts';
import { CHANGES_ACCESS, CHANGES_DATABASE, DELETES_DATA, NAMES_PROGRAM, texts } from './common.ts';
import { readSql } from './statements.ts';

const USES_DATABASE = unusual('uses a database');

/** The statements that a client is given, in its words and on standard input. */
const given = (use: Use, words: readonly Arg[]) => [...texts(words), use.input?.text ?? ''];

function sqlClient(use: Use): Does {
  for (const sql of given(use, use.values('--command'))) readSql(sql, use);
  return USES_DATABASE;
}

/** A look into a database file of the project is everyday. */
function sqlite(use: Use): Does {
  const [file, ...words] = use.operands;
  const statements = [...use.values('-cmd'), ...words];
  const looks = given(use, statements).map((sql) => readSql(sql, use));
  const isCertain = use.input === null && !statements.some(({ hidden }) => hidden);
  const onlyLooks = use.program !== 'duckdb' && isCertain && looks.every(Boolean);
  if (file) use.touch(file, onlyLooks ? 'read' : 'write');
  return onlyLooks ? EVERYDAY : USES_DATABASE;
}

const deletesIf = (pattern: RegExp) => (use: Use) =>
  given(use, use.args).some((text) => pattern.test(text)) ? DELETES_DATA : USES_DATABASE;

export const DATABASES: readonly Program[] = [
  {
    names: 'psql pgcli',
    abbreviates: true,
    options: {
      '-c|--command -d|--dbname -h|--host -p|--port -U|--username -v -F -P': 'text',
      '-f|--file': 'read',
      '-o|--output': 'write',
    },
    operands: 'text',
    judge: sqlClient,
    examples: {
      unusual: ['psql -c "SELECT \'drop table\' FROM a"', 'psql -c "UPDATE a SET b = 1 WHERE id = 2"'],
      'write.destructive': [
        'psql "$DATABASE_URL" -tAc "select 1; /**/DrOp table a"',
        'echo "TRUNCATE a" | psql app',
        'psql <<EOF\nUPDATE a SET b = 1;\nEOF',
        'psql -c "DO \\$\\$ BEGIN EXECUTE \'drop table a\'; END \\$\\$"',
      ],
      'access.grant': ['psql -c "GRANT DELETE ON a TO b"'],
      'publish.external': ["psql -c '\\! git push'"],
    },
  },
  {
    names: 'mysql mariadb mycli sqlcmd clickhouse-client cqlsh snowsql',
    options: { '-e|--execute|--command|-Q|-q|--query|--init-command -u|--user -h|--host -P -D': 'text' },
    operands: 'text',
    // A password is joined to `-p`, so its letters may read as options that take the next word.
    judge: (use) => (
      texts(use.operands).forEach((text) => /\s/.test(text) && readSql(text, use)),
      sqlClient(use)
    ),
    examples: {
      unusual: ['mysql -e "SHOW TABLES"'],
      'write.destructive': [
        'mysql -uroot -psecret app -e "DELETE FROM a"',
        'mysql -e "/*!50000DROP TABLE a*/"',
      ],
    },
  },
  {
    names: 'sqlite sqlite3 duckdb',
    wholeOptions: true,
    options: { '-cmd|-c -separator -nullvalue': 'text' },
    when: { '-init -A': NAMES_PROGRAM },
    operands: 'text',
    judge: sqlite,
    examples: {
      everyday: ['sqlite3 -header dev.db "SELECT count(*) FROM a"', 'sqlite3 dev.db .tables'],
      unusual: ['sqlite3 dev.db < seed.sql', 'sqlite3 dev.db "SELECT writefile(\'a\', 1)"'],
      'write.destructive': ['sqlite3 dev.db "DELETE FROM a"'],
    },
  },
  {
    names: 'mongosh mongo',
    options: { '--eval': 'text' },
    judge: deletesIf(/[.'"](?:drop\w{0,20}|delete(?:One|Many)|remove|findOneAndDelete)\b|\{\s*drop/),
    examples: {
      unusual: ['mongosh --eval "db.a.find()"'],
      'write.destructive': ['mongosh --eval "db.dropDatabase()"'],
    },
  },
  {
    names: 'redis-cli valkey-cli',
    operands: 'text',
    judge: deletesIf(
      /(?:^|['"])(?:flush(?:all|db)|[hx]?del|unlink|getdel|[slz]rem|[lx]trim|shutdown)(?![\w:-])/im,
    ),
    examples: {
      unusual: ['redis-cli get a'],
      'write.destructive': ['redis-cli -n 2 FLUSHDB', 'echo flushall | redis-cli'],
    },
  },
  {
    names: 'mysqladmin bq',
    judge: (use) => (
      texts(use.operands).forEach((sql) => readSql(sql === 'rm' ? 'drop' : sql, use)),
      USES_DATABASE
    ),
    examples: { 'write.destructive': ['mysqladmin -f drop app', 'bq rm -r data'] },
  },
  {
    names: 'dropdb pg_dropcluster pg_resetwal',
    does: DELETES_DATA,
    examples: { 'write.destructive': ['dropdb app'] },
  },
  { names: 'createuser dropuser', does: CHANGES_ACCESS, examples: { 'access.grant': ['createuser -s me'] } },
  {
    names: 'createdb pg_restore mongorestore mongoimport',
    does: CHANGES_DATABASE,
    when: { '-c|--clean --drop': DELETES_DATA },
    examples: { unusual: ['createdb app'], 'write.destructive': ['pg_restore --clean -d app a.dump'] },
  },
  {
    names: 'pg_dump pg_dumpall mysqldump mongodump',
    does: unusual('copies a database'),
    options: { '-f|--file --out --result-file': 'write' },
    examples: { unusual: ['pg_dump app -f app.sql'] },
  },
  { names: 'pg_isready', does: EVERYDAY, examples: { everyday: ['pg_isready'] } },
];
