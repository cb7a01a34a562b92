import { Transform, type Writable } from 'node:stream';
import { rewriteMessages } from '@handrail/subgraph/json-messages';
import { tagLongIntegers, untagLongIntegers } from '@handrail/subgraph/long-integers';

// The MCP library parses a result and writes it again, which would round an integer past 2^53.

export const withIntegersTagged = (response: Response): Response =>
  rewriteMessages(response, (json) => (json.includes('"structuredContent":') ? tagLongIntegers(json) : json));

/** Each write to it must be a whole message. */
export function withIntegersRestored(output: Writable): Writable {
  const restored = new Transform({
    decodeStrings: false,
    transform: (json: string, _encoding, done) => done(null, untagLongIntegers(json)),
  });
  output.on('error', (error) => restored.destroy(error));
  restored.pipe(output);
  return restored;
}
