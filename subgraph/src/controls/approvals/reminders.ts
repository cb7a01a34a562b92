import type { ApprovalsService } from '../../actions/holds/approvals/approvals.service.ts';
import { minutesHeld, standingOfTally, type Tally } from '../../actions/holds/approvals/tally.ts';
import type { Transaction } from '../../platform/database/transaction.ts';
import type { Platform } from '../../platform/platform.ts';
import { whoMayApprove } from '../../policy/approvals.ts';
import { notifyAbout } from '../../record/notifications/raise.ts';
import type { SettingsService } from '../../settings/settings.service.ts';
import { listHoldsDueAReminder } from './approval-policy.store.ts';

const BATCHES_A_TURN = 50;

/** Tells people of each step that the hold has passed since it was last looked at. */
function remind(tx: Transaction, tally: Tally): void {
  const { hold, policies } = tally;
  const [from, to] = [hold.remindedMinutes ?? 0, Math.floor(minutesHeld(hold, hold.readAt))];
  hold.remindedMinutes = to;
  const isDue = (minutes: number | null) => minutes !== null && minutes > from && minutes <= to;
  const remindsAll = policies.some(({ remindAfterMinutes }) => isDue(remindAfterMinutes));
  const further = policies.flatMap((one) => (isDue(one.escalateAfterMinutes) ? one.escalateToIds : []));
  const people = whoMayApprove(standingOfTally(tally)).filter((id) => remindsAll || further.includes(id));
  if (people.length > 0) notifyAbout(tx, 'REMINDER', hold, people);
}

/** Reminds those who have not answered, and then tells further people. It decides nothing. */
export class Reminders {
  constructor(
    private readonly platform: Platform,
    private readonly settings: SettingsService,
    private readonly approvals: ApprovalsService,
  ) {}

  async sendDue(): Promise<void> {
    const { database } = this.platform;
    for (let batch = 0; batch < BATCHES_A_TURN; batch++) {
      const due = await listHoldsDueAReminder(database);
      if (due.length === 0) return;
      for (const { workspaceId, ids } of due) {
        await database.transaction(async (tx) => {
          await this.settings.currentExceptPauses(tx, workspaceId);
          const waiting = { workspaceId, id: ids, storedState: 'WAITING' } as const;
          for (const tally of await this.approvals.recountHolds(tx, waiting)) remind(tx, tally);
        });
      }
    }
  }
}
