import type { Category } from '../../../policy/categories.ts';
import type { ToolEntry } from '../../../policy/classification.ts';
import type { ToolRoles } from '../../../policy/roles.ts';

/** Takes each category's tools as one text, with spaces between the names, and the roles of those that have any. */
export const entriesOf = (
  tools: Partial<Record<Category, string>>,
  roles: Record<string, ToolRoles> = {},
): ToolEntry[] =>
  Object.entries(tools).flatMap(([category, names]) =>
    names
      .trim()
      .split(/\s+/)
      .map((pattern) => ({
        pattern,
        category: category as Category,
        cost: 0,
        ...(roles[pattern] && { roles: roles[pattern] }),
      })),
  );
