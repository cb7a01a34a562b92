import { badInput } from './errors.ts';
import { graphqlEnum } from './graphql/enums.ts';
import { isUuid } from './input.ts';
import { readPage, type PageArgs } from './paging.ts';

const ORDERS = ['CREATED', 'CLOSED'] as const;
export type ListOrder = (typeof ORDERS)[number];

export const ListOrderEnum = graphqlEnum(
  'ListOrder',
  'What "newest first" goes by. CLOSED lists only what has closed, and its cursor is the time of closing, `_` and the id.',
  ORDERS,
);

/** Where a row stands in a list. `closedAt` is null in the order CREATED, which goes by id alone. */
export interface Place {
  id: string;
  closedAt: Date | null;
}

export const cursorAt = ({ id, closedAt }: Place): string =>
  closedAt ? `${closedAt.toISOString()}_${id}` : id;

export function readOrderedPage(args: PageArgs, order: ListOrder): { size: number; before: Place | null } {
  if (order === 'CREATED' || !args.after) {
    const { size, before } = readPage(args);
    return { size, before: before ? { id: before, closedAt: null } : null };
  }
  const [, time = '', id = ''] = /^(2\d{3}-.{19})_(.{36})$/.exec(args.after) ?? [];
  if (Number.isNaN(Date.parse(time)) || !isUuid(id))
    throw badInput("after must be a previous page's nextCursor, in the same order.");
  return { size: readPage({ first: args.first }).size, before: { id, closedAt: new Date(time) } };
}

/** The condition for the rows that follow a place. `field` holds the time at which a row closed. */
export function following(place: Place | null, field: string): object {
  if (!place) return {};
  const earlier = { id: { $lt: place.id } };
  if (!place.closedAt) return earlier;
  return { [field]: { $lte: place.closedAt }, $or: [{ [field]: { $lt: place.closedAt } }, earlier] };
}
