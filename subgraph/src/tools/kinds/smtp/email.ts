import { z } from 'zod';

const FIELDS = 'to, cc, bcc, subject, body and html';
const PLAIN_ADDRESS = 'must be one plain address, such as name@example.com; put several in a list';

// Some servers read `%` and `!` as a route to another domain, and `=?` starts encoded text.
const address = z
  .string(PLAIN_ADDRESS)
  .trim()
  .max(254, PLAIN_ADDRESS)
  .regex(z.regexes.html5Email, PLAIN_ADDRESS)
  .refine((text) => !/[%!]|=\?/.test(text), PLAIN_ADDRESS);

const recipients = z.preprocess(
  (value) => (value === '' ? [] : [value ?? []].flat()),
  z.array(address).max(1000, 'is past the limit of 1,000 addresses'),
);

const text = z.string('must be text');

const email = z
  .strictObject(
    {
      to: recipients.refine((list) => list.length > 0, 'must name at least one address'),
      cc: recipients.default([]),
      bcc: recipients.default([]),
      subject: text
        .refine((line) => !/[\p{Cc}\u2028\u2029]/u.test(line), 'must be one line, with no control characters')
        .refine((line) => !/=\?[^?]*\?[bq]\?/i.test(line), 'must be plain text, not MIME-encoded'),
      body: text.nullish(),
      text: text.nullish(),
      html: text.nullish(),
    },
    {
      error: (issue) =>
        issue.code === 'unrecognized_keys'
          ? `has the field "${issue.keys[0]?.slice(0, 20).toWellFormed()}", but an email takes only ${FIELDS}`
          : `must be an object with ${FIELDS}`,
    },
  )
  .refine((fields) => (typeof fields.body === 'string') !== (typeof fields.text === 'string'), {
    path: ['body'],
    error: 'must be given once, as "body" or as "text"',
  })
  .transform(({ body, ...fields }) => ({
    ...fields,
    text: body ?? fields.text ?? '',
    html: fields.html ?? undefined,
  }));

export type Email = z.output<typeof email>;

/** Accepts only what will be sent exactly as an approver reads it. */
export function parseEmail(payload: unknown): { email: Email } | { problem: string } {
  const parsed = email.safeParse(payload);
  if (parsed.success) return { email: parsed.data };
  const [issue] = parsed.error.issues;
  return { problem: `${['payload', ...(issue?.path.slice(0, 1) ?? [])].join('.')} ${issue?.message}.` };
}

export function emailProblem(payload: unknown): string | null {
  const parsed = parseEmail(payload);
  return 'problem' in parsed ? parsed.problem : null;
}
