import { Field, ObjectType } from 'type-graphql';
import type { Person } from '../../callers/person.ts';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import type { ConnectionKind } from './connection-kind.ts';
import type { StoredConnection } from './connection-plan.ts';
import {
  formsOf,
  isShown,
  markedSecretsOf,
  markOn,
  PLACES,
  valuesOf,
  type NamedValue,
} from './connection-values.ts';
import type { Server } from './secrets.ts';

export const PlaceEnum = graphqlEnum(
  'ConnectionValuePlace',
  "Where a value travels: in a request header, in the address's query, or in a command's environment.",
  PLACES,
);

@ObjectType(doc('Something that a connection hands to its server under a name.'))
class ConnectionValue {
  @Field(() => PlaceEnum, doc('Where it travels.')) place!: NamedValue['place'];
  @Field(() => String, doc('Its name there.')) name!: string;
  @Field(() => String, maybe('Null unless it is plainly a setting, or marked as one.')) value!: string | null;
  @Field(() => Boolean, doc("Whether it is masked in the server's answers.")) masked!: boolean;

  @Field(() => Boolean, maybe('What an owner has marked it as. Null if nobody has.'))
  markedSecret!: boolean | null;
}

/** A kind adds the fields that only it has, in its own resolver. */
@ObjectType(doc('What an owner may read of a connection. A field that its kind lacks is null.'))
export class ConnectionSettings {
  @Field(() => String, maybe('Its address, with `…` for each hidden part. Sent back, it changes nothing.'))
  url?: string;

  @Field(() => [ConnectionValue], doc('What `markConnectionValue` can mark.')) values!: ConnectionValue[];
}

function shownValues(server: Server, { options }: StoredConnection): ConnectionValue[] {
  const secrets = markedSecretsOf(server, options).filter(Boolean);
  return valuesOf(server).map((named) => ({
    place: named.place,
    name: named.name,
    value: isShown(named, options.marks) ? named.value : null,
    masked: formsOf(named.value).some((form) => secrets.some((secret) => form.includes(secret))),
    markedSecret: markOn(named, options.marks),
  }));
}

export function settingsOf(
  kind: ConnectionKind,
  connection: StoredConnection,
  viewer: Person,
): ConnectionSettings {
  const server = kind.serverOf?.(connection, viewer);
  return { ...kind.shownSettings?.(connection), values: server ? shownValues(server, connection) : [] };
}
