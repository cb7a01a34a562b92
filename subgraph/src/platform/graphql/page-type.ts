import { Field, ObjectType, type ClassType } from 'type-graphql';
import { doc, maybe } from './describe.ts';

/** The type of one page of a list that runs from the newest row back. */
export function pageType<T extends object>(name: string, Item: ClassType<T>): ClassType {
  @ObjectType(name, doc('One page of a list, newest first.'))
  class PageOf {
    @Field(() => [Item], doc('The rows.')) items!: T[];
    @Field(() => String, maybe('Pass as `after` for the next page. Null on the last.')) nextCursor!:
      | string
      | null;
  }
  return PageOf;
}
