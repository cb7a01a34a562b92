import type { Definition } from '../../../definitions/definition.ts';

export type QueryParameter = { name: string } & (
  | { style: 'json' | 'deep' }
  | { style: 'joined'; separator: string }
  /** An object's keys become parameters of their own, so only those that the document names may be sent. */
  | { style: 'exploded'; keys: string[] }
);

/** Where each argument goes in the request. */
export interface Binding {
  method: string;
  path: string;
  query: QueryParameter[];
  /** `fields` is null when the whole body is the one argument `body`. */
  body: { mediaType: string; required: boolean; fields: string[] | null } | null;
}

/** All that is needed to check and make a call, without the document. */
export interface RestTool extends Definition {
  binding: Binding;
  /** In lower case: names that are refused at any depth, even inside a free-form object. */
  withheld: string[];
  /** In lower case: what the whitelist omits or limits, and the argument `body` does not declare. */
  notInBody?: string[];
  /** Other paths of the document that a path value must not spell. */
  rivals: string[];
}
