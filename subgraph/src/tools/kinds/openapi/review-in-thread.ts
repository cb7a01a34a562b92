import { badInput } from '../../../platform/errors.ts';
import { PastLimitError, Thread } from '../../../platform/threads/thread.ts';
import type { Review } from './check/review.ts';
import type { ReviewTasks } from './review.thread.ts';

const thread = new Thread<ReviewTasks>('review.thread', import.meta.url, { seconds: 60, heapMib: 768 });

export async function reviewInThread(
  workspaceId: string,
  document: string,
  whitelist: string,
): Promise<Review> {
  const review = await thread
    .run({ workspaceId, agentId: null }, 'review', document, whitelist)
    .catch((error: unknown) => {
      if (!(error instanceof PastLimitError)) throw error;
      throw badInput(
        `Reading the document went past the limit of ${error.limit}. Give it as JSON, which is much lighter to read than YAML, or take out the paths that agents do not need.`,
      );
    });
  if ('unreadable' in review) throw badInput(review.unreadable);
  return review;
}
