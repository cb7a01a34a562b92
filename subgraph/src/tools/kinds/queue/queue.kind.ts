import type { ConnectionKind } from '../../connections/connection-kind.ts';
import { QueueResolver } from './queue.resolver.ts';

/** A queue whose jobs the host's own workers claim and perform. */
export class QueueKind implements ConnectionKind {
  static readonly resolver = QueueResolver;

  credentialProblem(): string {
    return 'A queue connection has no credentials. Its workers keep their own.';
  }

  deliver(): Promise<never> {
    return Promise.reject(new Error("Only the host's workers perform a queue connection's actions"));
  }
}
