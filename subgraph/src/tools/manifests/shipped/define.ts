import type { Category } from '../../../policy/categories.ts';
import type { ToolEntry } from '../../../policy/classification.ts';

/** Takes each category's tools as one text, with spaces between the names. */
export const entriesOf = (tools: Partial<Record<Category, string>>): ToolEntry[] =>
  Object.entries(tools).flatMap(([category, names]) =>
    names
      .trim()
      .split(/\s+/)
      .map((pattern) => ({ pattern, category: category as Category, cost: 0 })),
  );
