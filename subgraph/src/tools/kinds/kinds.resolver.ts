import { FieldResolver, Resolver, Root } from 'type-graphql';
import { doc } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { ToolConnection } from '../connections/tool-connection.entity.ts';
import { KIND_NAMES } from './registry.ts';

const KindEnum = graphqlEnum('ToolConnectionKind', 'How a connection performs an action.', KIND_NAMES);

/** The field is declared here because every kind imports the entity, which therefore cannot import them. */
@Resolver(() => ToolConnection)
export class KindsResolver {
  @FieldResolver(() => KindEnum, doc('How it performs an action.'))
  kind(@Root() { kind }: ToolConnection) {
    return kind;
  }
}
