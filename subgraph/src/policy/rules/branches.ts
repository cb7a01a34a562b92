import { asTexts } from '../field-values.ts';
import { textMatcher } from '../glob.ts';
import { checkFields, namesProtected, unreadable, withExceptions, type Bounds, type Check } from './check.ts';

const LONGEST_NAME = 4096;

/** The branch that a name or a refspec such as `+topic:refs/heads/main` would change. */
const bareBranch = (branch: string) =>
  branch
    .slice(branch.lastIndexOf(':') + 1)
    .replace(/^\+?(?:refs\/)?(?:heads\/|remotes\/[^/]+\/|origin\/)?/, '');

// HEAD and wildcards could stand for any branch.
const isOneBranch = (text: string) =>
  text.length <= LONGEST_NAME && !/[\s*]/.test(text) && !/^(?:HEAD|@|)$/.test(bareBranch(text));

/** Most names have nothing to trim or take off. */
const isBare = (text: string) => /^[\w.-]{1,255}$/.test(text) && text !== 'HEAD';

export function protectedBranches({ fields, values }: Bounds): Check {
  const { patterns, exceptions } = withExceptions(values);
  const matches = textMatcher(patterns.map(bareBranch), { ignoreCase: true });
  const isExcepted = textMatcher(exceptions.map(bareBranch));
  const isProtected = (branch: string) => matches(branch) && !isExcepted(branch);
  return checkFields(fields, (value, field) => {
    if (typeof value === 'string' && isBare(value))
      return isProtected(value) ? namesProtected(field, 'branch') : null;
    const texts = asTexts(value)?.map((text) => text.trim());
    if (!texts?.every(isOneBranch)) return unreadable(field, 'the name of one branch, or a list of them');
    return texts.map(bareBranch).some(isProtected) ? namesProtected(field, 'branch') : null;
  });
}
