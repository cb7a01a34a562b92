import { findPlainErrors, saveSealedErrors } from '../actions/holds/held-action-upkeep.store.ts';
import { errorContext } from '../actions/holds/held-error.ts';
import type { Platform } from '../platform/platform.ts';
import { findPlainDetails, saveSealedDetails } from '../record/activity/activity.store.ts';
import { detailsContext } from '../record/history/details.ts';

const BATCH_SIZE = 500;

const PLACES = [
  { find: findPlainErrors, save: saveSealedErrors, context: errorContext },
  {
    find: findPlainDetails,
    save: saveSealedDetails,
    context: (id: string) => detailsContext('activity', id),
  },
];

/** Encrypts the error texts that an earlier release stored readable. It runs at each start, once the key is known to be right. */
export async function sealOldErrors({ database, cipher }: Platform): Promise<void> {
  for (const { find, save, context } of PLACES) {
    let rows;
    while ((rows = await find(database, BATCH_SIZE)).length > 0)
      await save(
        database,
        rows.map(({ id, text }) => ({ id, text, sealed: cipher.seal(text, context(id)) })),
      );
  }
}
