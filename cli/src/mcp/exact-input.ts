import { Transform, type Readable } from 'node:stream';
import { markRounded } from '@handrail/subgraph/exact-numbers';

/** Passes on a stream of JSON lines, with each number that parsing would round marked for refusal. */
export function withRoundedMarked(input: Readable, maxLineLength: number): Readable {
  let line = '';
  const marked = new Transform({
    decodeStrings: false,
    transform(chunk: string, _encoding, done) {
      const pieces = chunk.split('\n');
      const unfinished = pieces.pop()!;
      for (const piece of pieces) {
        this.push(`${markRounded(line + piece)}\n`);
        line = '';
      }
      line += unfinished;
      // The reader has the same limit, and reports a line that is past it.
      if (line.length > maxLineLength) {
        this.push(line);
        line = '';
      }
      done();
    },
  });
  return input.setEncoding('utf8').pipe(marked);
}
