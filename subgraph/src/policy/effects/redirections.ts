import type { Redirection } from 'unbash';
import { isStandardDevice } from './path-effects.ts';
import { joined } from './program-use.ts';
import { exposes, type Arg } from './program.ts';
import { secretIn } from './variables.ts';
import type { Flow, Walk } from './walk.ts';
import { expandValue, expandWord } from './words.ts';

/** Redirecting such a command to a file only empties the file. */
export const printsNothing = (words: readonly Arg[]) =>
  words.length <= 2 && /^(?:|:|true|cat \/dev\/null|echo -n)$/.test(joined(words).text);

/** Notes each file that is redirected to or from as a part, and says what standard input becomes. */
export function redirect(
  shell: Walk,
  redirections: readonly Redirection[],
  input: Flow,
  isSilent = false,
): Flow {
  let { stream } = input;
  for (const node of redirections) {
    if (node.type !== 'Redirect') {
      const [parts, plain] =
        node.type === 'HereDoc'
          ? [node.body.parts, node.body.text]
          : [node.target?.parts, node.target?.value];
      const value = expandValue(parts, plain ?? '', shell);
      const secret = secretIn(value);
      if (secret)
        shell.notebook.add(
          shell.notebook.open(shell.siteOf(node)),
          exposes(`prints the secret in $${secret}`),
        );
      stream = { text: value.text, inexact: value.hidden, downloaded: value.downloaded };
      continue;
    }
    const reads = node.operator === '<' || node.operator === '<&';
    for (const target of node.target ? expandWord(node.target, shell) : []) {
      if (node.operator.endsWith('&') && /^(?:\d+-?|-)$/.test(target.text)) continue;
      if (reads) stream = { downloaded: target.downloaded };
      if (isStandardDevice(target.text)) continue;
      const site = shell.siteOf(node, input);
      const empties = isSilent && /^>\|?$/.test(node.operator);
      shell.notebook.touch(
        shell.notebook.open(site),
        target,
        reads ? 'read' : empties ? 'remove' : 'write',
        site,
      );
    }
  }
  return stream === input.stream ? input : { stream, part: input.part };
}
