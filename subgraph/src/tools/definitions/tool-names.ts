import { createHash } from 'node:crypto';
import { badInput } from '../../platform/errors.ts';

const MAX_NAME = 64;
const MAX_PREFIX = 24;

const tag = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 6);

/** Model APIs take 64 ASCII letters, digits, `_` and `-`. A name that had to change gets a tag, so that two never merge. */
export function modelSafeName(name: string): string {
  const plain = name.replace(/[^\w-]/gu, '_');
  return plain === name && name.length <= MAX_NAME ? name : `${plain.slice(0, MAX_NAME - 7)}_${tag(name)}`;
}

/** A prefix never holds `__`, so a tool's name belongs to one connection only. */
export function toolPrefix(connectionName: string): string {
  const folded = connectionName.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const plain = folded.replace(/[^a-z\d-]+/g, '_').replace(/^_/, '');
  return plain.slice(0, MAX_PREFIX).replace(/_$/, '') || `c${tag(folded)}`;
}

/** The name by which agents call a tool that a connection brings. */
export const connectedToolName = (connectionName: string, tool: string): string =>
  modelSafeName(`${toolPrefix(connectionName)}__${tool}`);

export function assertSamePrefix(was: string, is: string): void {
  if (toolPrefix(was) !== toolPrefix(is))
    throw badInput('Grants and rules know its tools by this name. To rename it, remove it and add it again.');
}
