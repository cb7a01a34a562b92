import { headerProblem } from '../../../connections/headers.ts';
import { extension, type Node } from './nodes.ts';
import type { Slashes } from './tool.ts';

/** Headers that say who is calling, or that a proxy or a framework takes for another method, path or host. */
const STEERING =
  /^(?:(?:x-)?(?:authorization|cookie2?|idempotency-key|forwarded(?:-.*)?|real-ip|host)|proxy-.*|x-(?:http-)?(?:method|host)(?:-override)?|x-(?:original|rewrite|override|envoy|middleware)-.*|sec-.*|accept-encoding)$/;

/** Many servers read `_` in a header's name as `-`. */
export const headerKey = (name: string) => name.toLowerCase().replaceAll('_', '-');

/** `keyHeaders` are those that the document's security schemes name. */
export const mayBeArgument = (name: string, keyHeaders: string[]): boolean =>
  !headerProblem(headerKey(name), '') &&
  !STEERING.test(headerKey(name)) &&
  !keyHeaders.includes(headerKey(name));

export const isOffered = (parameter: Node): boolean => extension(parameter, 'x-mcp') === 'exposed';

/** OpenAPI has no word for a path value of several segments, so these are GitHub's, Azure's and the nearest standard one. */
export function slashesOf(parameter: Node): Slashes | undefined {
  const says = [parameter['x-multi-segment'], parameter['x-ms-skip-url-encoding'], parameter.allowReserved];
  return says.includes(true) ? 'segments' : undefined;
}
