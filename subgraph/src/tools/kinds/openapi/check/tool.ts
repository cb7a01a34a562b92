import type { Definition } from '../../../definitions/definition.ts';

export const URL_ENCODED = 'application/x-www-form-urlencoded';
export const MULTIPART = 'multipart/form-data';

/** The only headers of a response that an agent is given. */
export const PAGING_HEADER =
  /^(?:link|content-range|next-range|(?:x-)?(?:wp-|ms-)?(?:(?:next|prev|previous)(?:-(?:page|cursor|link|token|offset|page-token))?|page|per-page|cursor|has-more|total(?:-?(?:count|pages|results))?|continuation(?:-?token)?|pagination(?:-[\w-]+)?))$/i;

/** A slash in a path value is sent as it is, or as `%2F`. */
export type Slashes = 'segments' | 'encoded';

/** A query's parameter, or a form's field. */
export type QueryParameter = { name: string } & (
  | { style: 'json' | 'deep' }
  | { style: 'joined'; separator: string }
  /** An object's keys become parameters of their own, so only those that the document names may be sent. */
  | { style: 'exploded'; keys: string[] }
);

/** Where each argument goes in the request. It is pinned, so a field is there only for a tool that needs it. */
export interface Binding {
  method: string;
  path: string;
  query: QueryParameter[];
  headers?: string[];
  /** The path parameters that may hold a slash. */
  slashes?: Record<string, Slashes>;
  /** `fields` is null when the whole body is the one argument `body`. */
  body: { mediaType: string; required: boolean; fields: string[] | null; encoding?: QueryParameter[] } | null;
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
