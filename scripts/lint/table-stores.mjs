import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FOLDER_ORDER } from './import-order.mjs';
import { readTables } from './tables.mjs';

const SOURCE = fileURLToPath(new URL('../../subgraph/src', import.meta.url));
const TABLES = readTables(SOURCE);

/** These files work on the database as a whole, so they may name any table. */
const EXEMPT = [
  'platform/migrations/',
  'platform/database/orm.ts',
  'maintenance/backup/',
  'maintenance/key-rotation/sealed-columns.ts',
];

const ORM_CALL = /^(find|count|native|insert|upsert|create|getRe|qb$)/;
const topFolder = (path) => path.split('/')[0];
const rank = (folder) => FOLDER_ORDER.findIndex((entry) => topFolder(entry) === folder);

/** How a text uses a table: it writes it, reads it, only names it, or (null) does none of these. */
function useOf(text, { name }) {
  const follows = (keywords) => new RegExp(`\\b(${keywords})\\s+(public\\.)?"?${name}\\b`, 'i').test(text);
  // A one-word name such as "workspace" is also English, so it counts only in text that looks like SQL.
  const isDistinct = name.includes('_');
  if (follows('insert\\s+into|delete\\s+from|truncate')) return 'writes';
  if (follows('update') && /\bset\b/i.test(text)) return 'writes';
  if (follows('from|join') && (isDistinct || /\b(select|where|on|using)\b/i.test(text))) return 'reads';
  return isDistinct && new RegExp(`\\b${name}\\b(?!\\.)`).test(text) ? 'names' : null;
}

/** Keeps a table's SQL in the stores of the folder that owns it. A later folder's store may join it. */
export const tableStores = {
  create(context) {
    const file = relative(SOURCE, context.filename);
    if (file.startsWith('..') || EXEMPT.some((path) => file.startsWith(path))) return {};
    const folder = topFolder(file);
    const isStore = file.endsWith('.store.ts');
    const uses = [];
    const note = (node, text) => {
      for (const table of TABLES) {
        const use = useOf(text, table);
        if (use) uses.push({ node, table, use });
      }
    };
    const report = (node, { name, owner }) =>
      context.report({
        node,
        message: `The table ${name} belongs to ${owner}/. Put this in its *.store.ts file there, and call that.`,
      });
    return {
      Literal: (node) => typeof node.value === 'string' && note(node, node.value),
      TemplateLiteral: (node) => note(node, node.quasis.map(({ value }) => value.raw).join(' ? ')),
      CallExpression(node) {
        if (!ORM_CALL.test(node.callee.property?.name ?? '')) return;
        const table = TABLES.find(({ entity }) => entity && entity === node.arguments[0]?.name);
        if (table && table.owner !== folder) report(node, table);
      },
      'Program:exit'() {
        const mayJoin = isStore && uses.some(({ table }) => table.owner === folder);
        for (const { node, table, use } of uses) {
          const isAllowed =
            table.owner === folder
              ? isStore || use === 'names'
              : mayJoin && use !== 'writes' && rank(table.owner) < rank(folder);
          if (!isAllowed) report(node, table);
        }
      },
    };
  },
};
