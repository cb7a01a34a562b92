import { serveTasks } from '../../../platform/threads/serve-tasks.ts';
import { reviewSurface, UnreadableError } from './check/review.ts';

const tasks = {
  review: (document: string, whitelist: string) =>
    reviewSurface(document, whitelist).catch((error: unknown) => {
      if (error instanceof UnreadableError) return { unreadable: error.message };
      throw error;
    }),
};

export type ReviewTasks = typeof tasks;

serveTasks(tasks);
