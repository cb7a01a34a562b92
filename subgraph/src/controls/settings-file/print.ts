import { Document, visit, type ToStringOptions } from 'yaml';
import { LADDER_CATEGORIES } from '../../policy/categories.ts';
import type { SettingsFile } from './format.ts';

const CHOICES = new Set([
  'unclassifiedTools',
  'kind',
  'effect',
  'unit',
  'period',
  'rung',
  ...LADDER_CATEGORIES,
]);

/** What cannot be seen, or looks like a plain space. It is written as an escape. */
const UNSEEN = /(?![ \n])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}]/gu;

const isEmpty = (value: unknown) =>
  value === undefined || value === '' || (typeof value === 'object' && Object.keys(value!).length === 0);

/** A value as the file spells it. Inside a list's entry, whatever is empty is left out. */
function spell(value: unknown, isInEntry: boolean, key = ''): unknown {
  if (typeof value === 'string') return CHOICES.has(key) ? value.toLowerCase() : value;
  if (Array.isArray(value)) return value.map((item) => spell(item, true));
  if (typeof value !== 'object') return value;
  const fields = Object.entries(value!).map(
    ([name, inner]) => [name, spell(inner, isInEntry, name)] as const,
  );
  return Object.fromEntries(
    fields.filter(([name, inner]) => !isInEntry || !(isEmpty(inner) || (name === 'cost' && inner === 0))),
  );
}

function yamlOf(value: unknown, options: ToStringOptions = {}): string {
  // Quoting what older YAML reads as a boolean, such as off, keeps the file whole through other tools.
  const document = new Document(value, { compat: 'yaml-1.1', aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_key, node) {
      if (typeof node.value === 'string' && (node.value.includes('\n') || node.value.search(UNSEEN) >= 0))
        node.type = 'QUOTE_DOUBLE';
    },
  });
  return document
    .toString({ lineWidth: 0, doubleQuotedAsJSON: true, ...options })
    .replace(UNSEEN, (character) => `\\U${character.codePointAt(0)!.toString(16).padStart(8, '0')}`);
}

export const printSettings = (file: SettingsFile): string => yamlOf(spell(file, false));

function flatten(value: unknown, name: string): string[] {
  const line = (item: unknown) => `${name}: ${yamlOf(item, { collectionStyle: 'flow' }).trim()}`;
  if (Array.isArray(value)) return value.map(line);
  if (typeof value !== 'object') return [line(value)];
  return Object.entries(value!).flatMap(([key, inner]) => flatten(inner, name ? `${name}.${key}` : key));
}

/** One line for each value of an entry, and for each item of its lists. */
export const linesOfEntry = (entry: object | null): string[] =>
  entry ? flatten(spell(entry, true), '') : [];
