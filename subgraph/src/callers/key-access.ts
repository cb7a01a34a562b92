import { Extensions } from 'type-graphql';
import { KEY_SCOPES, type KeyScope } from './caller.ts';

/** Lets keys of these scopes call a root field. A field without this decorator refuses every key. */
export const OpenToKeys = (...keyScopes: [KeyScope, ...KeyScope[]]) => Extensions({ keyScopes });

export const OpenToAnyKey = () => OpenToKeys(...KEY_SCOPES);

/** The scopes of the keys that may call a root field. */
export const keyScopesOf = (field: { extensions?: Readonly<Record<string, unknown>> | null }) =>
  (field.extensions?.keyScopes ?? []) as readonly KeyScope[];
