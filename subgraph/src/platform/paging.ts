import { ArgsType, Field, Int } from 'type-graphql';
import { badInput } from './errors.ts';
import { isUuid, readInteger } from './input.ts';

export const MAX_PAGE_ROWS = 200;

@ArgsType()
export class PageArgs {
  @Field(() => Int, { description: `How many rows, ${MAX_PAGE_ROWS} at most.`, defaultValue: 50 })
  first!: number;

  @Field(() => String, { description: "The previous page's `nextCursor`.", nullable: true })
  after?: string | null;
}

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

/** Cursors are time-ordered uuids, and pages run from the newest row back. */
export function readPage({ first, after }: PageArgs): { size: number; before: string | null } {
  if (after && !isUuid(after)) throw badInput("after must be a previous page's nextCursor.");
  return { size: readInteger(first, 'first', 1, MAX_PAGE_ROWS), before: after || null };
}

/**
 * Callers fetch one row more than the page holds. The extra row is dropped, and only shows that there is a next page.
 */
export function toPage<T>(rows: T[], size: number, cursorOf: (row: T) => string): Page<T> {
  const items = rows.slice(0, size);
  const last = items.at(-1);
  return { items, nextCursor: last && rows.length > size ? cursorOf(last) : null };
}
