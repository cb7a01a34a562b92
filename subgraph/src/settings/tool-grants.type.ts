import { Field, ObjectType } from 'type-graphql';
import { doc } from '../platform/graphql/describe.ts';

@ObjectType(
  doc('Globs over tool names. A tool must match no `deny` and, if there is any `allow`, one of those.'),
)
export class ToolGrants {
  @Field(() => [String], doc('Empty allows every tool.')) allow!: readonly string[];
  @Field(() => [String], doc('Wins over `allow`, and ignores letter case.')) deny!: readonly string[];
}
