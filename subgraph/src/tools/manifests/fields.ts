import { z } from 'zod';
import { CATEGORY_IDS } from '../../policy/categories.ts';

const COST = 'must be a whole number of credits, 0 or more';

export const costField = z
  .preprocess(
    (value) => (typeof value === 'string' && /^ *\d+ *$/.test(value) ? Number(value) : value),
    z.int32(COST).min(0, COST),
  )
  .nullish();

// Takes the id as files write it, `write.internal`, and as GraphQL does, `WRITE_INTERNAL`.
export const categoryField = z
  .string('needs a category')
  .transform((typed) => typed.trim().toLowerCase().replace('_', '.'))
  .pipe(
    z.enum(CATEGORY_IDS, {
      error: ({ input }) =>
        `names the unknown category "${String(input).slice(0, 60)}". The categories are ${CATEGORY_IDS.join(', ')}`,
    }),
  );

export const only = (fields: string) => ({
  error: (issue: z.core.$ZodRawIssue) =>
    issue.code === 'unrecognized_keys'
      ? `has the field "${issue.keys[0]}", but takes only ${fields}`
      : `must have ${fields}`,
});
