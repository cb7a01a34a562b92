import { isAlias, isCollection, isNode, isPair, parseDocument } from 'yaml';
import { UnreadableError } from './nodes.ts';

const MAX_CHARACTERS = 16 * 1024 * 1024;
const MAX_EXPANDED = MAX_CHARACTERS;
// Resolving an alias scans those before it, so even an alias of nothing must cost something.
const ALIAS_WEIGHT = 1000;

/** The size with every alias written out. The parser's own limit also refuses one anchor that is used often. */
function expandedSize(node: unknown, anchors: Map<string, number>): number {
  if (isAlias(node)) return ALIAS_WEIGHT + (anchors.get(node.source) ?? 0);
  if (isPair(node)) return expandedSize(node.key, anchors) + expandedSize(node.value, anchors);
  if (!isNode(node)) return 0;
  if (node.anchor) anchors.set(node.anchor, Infinity);
  const size = isCollection(node)
    ? (node.items as unknown[]).reduce<number>((sum, item) => sum + expandedSize(item, anchors), 4)
    : 4 + (node.range ? node.range[1] - node.range[0] : 0);
  if (node.anchor) anchors.set(node.anchor, size);
  return size;
}

function readYaml(text: string): unknown {
  const document = parseDocument(text, { merge: true, schema: 'core', logLevel: 'error' });
  const [error] = document.errors;
  if (error?.code === 'MULTIPLE_DOCS') throw new Error('It holds more than one YAML document');
  // A tab has no fixed width, and a wrong guess could move a mark off its route.
  const tabbed = error ? text.split('\n').findIndex((line) => /^ *\t/.test(line)) : -1;
  if (tabbed >= 0) throw new Error(`Line ${tabbed + 1} is indented with a tab. Use spaces`);
  if (error) throw error;
  if (expandedSize(document.contents, new Map()) > MAX_EXPANDED)
    throw new Error('Its YAML aliases refer to themselves, or expand past the limit of 16 MiB');
  return document.toJS({ maxAliasCount: -1 });
}

/** JSON or YAML. `what` starts the message of a failure. */
export function readText(typed: string, what: string): unknown {
  if (typed.length > MAX_CHARACTERS) throw new UnreadableError(`${what} is past the limit of 16 MiB.`);
  // Text copied from a web page or a chat has no-break spaces, which would hide a mark inside another key's name.
  const text = typed
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^```\w* *$/gm, '');
  if (text.trim() === '') throw new UnreadableError(`${what} is empty.`);
  try {
    // YAML reads JSON too, but many times more slowly.
    return /^\s*\{\s*"/.test(text) ? JSON.parse(text) : readYaml(text);
  } catch (error) {
    const [reason] = (error as Error).message.split('\n');
    throw new UnreadableError(`${what} cannot be read as JSON or YAML. ${reason!.replace(/[:.]$/, '')}.`);
  }
}
