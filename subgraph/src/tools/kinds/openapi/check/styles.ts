import type { Schema } from './keywords.ts';
import { textOf, type Node } from './nodes.ts';
import type { QueryParameter } from './tool.ts';

const SEPARATORS: Record<string, string> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' };

/** How a query's parameter or a form's field is written. */
export function styleOf(name: string, { style, explode, content }: Node, schema: Schema): QueryParameter {
  if (content) return { name, style: 'json' };
  if (style === 'deepObject') return { name, style: 'deep' };
  const separator = SEPARATORS[textOf(style)];
  if (!(explode ?? !separator)) return { name, style: 'joined', separator: separator ?? ',' };
  const keys = (schema.anyOf ?? [schema]).flatMap(({ properties }) => Object.keys(properties ?? {}));
  return { name, style: 'exploded', keys };
}
