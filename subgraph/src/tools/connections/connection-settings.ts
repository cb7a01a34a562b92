import { Field, Int, ObjectType } from 'type-graphql';
import { doc, maybe } from '../../platform/graphql/describe.ts';
import { graphqlEnum } from '../../platform/graphql/enums.ts';
import { looksSecret } from '../../platform/secrets/looks-secret.ts';
import type { CommandServer } from '../kinds/mcp/servers-file.ts';
import { addressOf, type StoredConnection } from './connection-plan.ts';
import {
  formsOf,
  isShown,
  markedSecretsOf,
  markOn,
  PLACES,
  valuesOf,
  type NamedValue,
  type Server,
} from './connection-values.ts';
import { SecurityEnum } from './connection.inputs.ts';
import type { ConnectionKind } from '../kinds/index.ts';
import type { SmtpTarget } from '../kinds/smtp/smtp.ts';
import { HIDDEN, shownAddress } from './shown-address.ts';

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

@ObjectType(doc('What an owner may read of a connection. A field that its kind lacks is null.'))
export class ConnectionSettings {
  @Field(() => String, maybe('Its address, with `…` for each hidden part. Sent back, it changes nothing.'))
  url?: string;

  @Field(() => String, maybe("The name of its command in the operator's file.")) server?: string;
  @Field(() => Boolean, maybe('Whether all agents use one MCP session.')) shared?: boolean;
  @Field(() => String, maybe("The mail server's host.")) host?: string;
  @Field(() => Int, maybe("The mail server's port.")) port?: number;
  @Field(() => SecurityEnum, maybe('How mail is encrypted.')) security?: SmtpTarget['security'];
  @Field(() => String, maybe("The sender's address.")) from?: string;
  @Field(() => String, maybe('The mail user, or `…` if the name is itself a key.')) username?: string | null;
  @Field(() => [ConnectionValue], doc('What `markConnectionValue` can mark.')) values!: ConnectionValue[];
}

type AnyOptions = Partial<SmtpTarget & { url: string; baseUrl: string; server: string; shared: boolean }>;

/** A connection of any kind, with everything decrypted. */
export interface Unsealed extends StoredConnection<AnyOptions> {
  kind: ConnectionKind;
  credentials: Record<string, string>;
}

/** Some mail services take their API key as the user name. */
export const isKey = (username: string | null | undefined, password: string | undefined): boolean =>
  !!username && (username === password || /^(?=.*\d)[\w-]{20,}$/.test(username) || looksSecret('', username));

export type FindCommand = (name: string) => CommandServer | undefined;

/** A signing secret and a mail password are no headers, and are secret whatever anyone says. */
export function serverOf({ kind, options, credentials }: Unsealed, findCommand: FindCommand) {
  if (options.server) return findCommand(options.server);
  const url = options.url ?? options.baseUrl;
  return url ? { url, headers: kind === 'WEBHOOK' ? {} : credentials } : undefined;
}

function shownValues(server: Server, { options }: Unsealed): ConnectionValue[] {
  const secrets = markedSecretsOf(server, options).filter(Boolean);
  return valuesOf(server).map((named) => ({
    place: named.place,
    name: named.name,
    value: isShown(named, options.marks) ? named.value : null,
    masked: formsOf(named.value).some((form) => secrets.some((secret) => form.includes(secret))),
    markedSecret: markOn(named, options.marks),
  }));
}

export function settingsOf(connection: Unsealed, findCommand: FindCommand): ConnectionSettings {
  const { kind, options } = connection;
  const { host, port, security, from, username, url = options.baseUrl } = options;
  const server = serverOf(connection, findCommand);
  return {
    url: url && shownAddress(addressOf(connection, url)),
    server: options.server,
    shared: kind === 'MCP' ? Boolean(options.shared) : undefined,
    host,
    port,
    security,
    from,
    username: connection.hidesUsername ? HIDDEN : username,
    values: server ? shownValues(server, connection) : [],
  };
}
