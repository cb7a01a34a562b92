import { graphql } from '../../generated/index.ts';
import type { HeadlineFragment } from '../../generated/graphql.ts';
import { Code, Untrusted } from '../../kit/untrusted.tsx';

graphql(`
  fragment Headline on HeldAction {
    headline {
      kind
      text
    }
  }
`);

export const isCode = ({ kind }: HeadlineFragment['headline']) => kind === 'COMMAND' || kind === 'FILE';

/** A few words by which to tell one held action from the next. */
export function HeldHeadline({ action: { headline } }: { action: HeadlineFragment }) {
  return isCode(headline) ? <Code text={headline.text} /> : <Untrusted text={headline.text} />;
}
