import { dirname, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCE = fileURLToPath(new URL('../../subgraph/src', import.meta.url));

/** The subgraph's folders. Each may import only from itself and from those above it. */
export const FOLDER_ORDER = [
  'policy',
  'platform',
  'callers',
  'record',
  'settings',
  'access',
  'actions/caps',
  'actions/holds',
  'actions/gate',
  'runs',
  'tools',
  'controls',
  'reports',
  'surfaces',
  'maintenance',
  'server',
];

const folderOf = (path) => FOLDER_ORDER.find((folder) => path.startsWith(`${folder}/`));

/** The files directly in `src/` assemble the folders, so they may import any of them. */
const isAssembly = (path) => !path.includes('/');

/** Why `file` may not import `target`, or null if it may. Both paths are relative to `subgraph/src/`. */
function breach(file, target, typesOnly) {
  const from = folderOf(file);
  if (isAssembly(target)) {
    const isResolverContext = target === 'context.ts' && typesOnly && file.endsWith('.resolver.ts');
    if (isResolverContext || from === 'server') return null;
    return `${from}/ may not import ${target}, which assembles the folders. Only a resolver may import the Context type.`;
  }
  if (target === 'callers/person.ts' && !typesOnly && file !== 'access/sign-in/sessions.ts')
    return 'Only sign-in makes a Person. Import its type alone.';
  const to = folderOf(target);
  if (to && FOLDER_ORDER.indexOf(to) <= FOLDER_ORDER.indexOf(from)) return null;
  return `${from}/ may not import ${target}. A folder imports only from those above it in docs/architecture.md.`;
}

export const importOrder = {
  create(context) {
    const file = relative(SOURCE, context.filename);
    if (file.startsWith('..') || isAssembly(file)) return {};
    if (!folderOf(file)) {
      const message = `${dirname(file)}/ is not in FOLDER_ORDER, in scripts/lint/import-order.mjs.`;
      return { Program: (node) => context.report({ node, message }) };
    }
    function check(node) {
      const specifier = node.source?.value;
      if (typeof specifier !== 'string' || !specifier.startsWith('.')) return;
      const target = relative(SOURCE, resolve(dirname(context.filename), specifier));
      const message = breach(file, target, node.importKind === 'type');
      if (message) context.report({ node, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      TSImportType: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
