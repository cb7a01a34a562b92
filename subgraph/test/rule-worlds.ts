// Generates rules of every kind, and payloads that keep them, break them or cannot be read.
import fc from 'fast-check';

const oneOf = (...values) => fc.constantFrom(...values);
const mostly = (usual, unusual, weight) =>
  fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: unusual });
const listOf = (item) => fc.array(item, { minLength: 1, maxLength: 2 });

const capitalised = (text) => text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

/** Usually the text as it is, and otherwise in capitals or with capital initials. */
export const inAnyCase = (texts) =>
  fc
    .tuple(
      texts,
      oneOf(String, String, String, String, capitalised, (text) => text.toUpperCase()),
    )
    .map(([text, respell]) => respell(text));

const spelled = (...texts) => inAnyCase(oneOf(...texts));
const oneOrSeveral = (text) => mostly(text, listOf(text), 3);

const address = spelled(
  'ann@example.com',
  'Ann <ann@example.com>',
  'bob@mail.example.com',
  'eve@example.org',
  'eve@notexample.com',
  'eve@example.com.example.org',
);
const recipients = oneOrSeveral(listOf(address).map((addresses) => addresses.join(', ')));

const branch = fc
  .tuple(
    oneOf('', '', 'refs/heads/', 'topic:'),
    spelled('main', 'maintenance', 'release/2', 'release', 'fix/main'),
  )
  .map((parts) => parts.join(''));

const path = spelled(
  '.env',
  'app/.env',
  'app/.envoy',
  './secrets/db.txt',
  'docs/../secrets/db.txt',
  'docs/secrets.md',
  'keys/site.pem',
  '/etc/hosts',
  '/srv/etc/hosts',
);

const command = fc
  .tuple(
    listOf(
      spelled('rm notes.txt', 'rmdir build', 'echo rm', 'git push', 'git push origin', 'git status', 'ls'),
    ),
    oneOf(' && ', '; ', ' | '),
  )
  .map(([commands, between]) => commands.join(between));

/** For each kind: the field that it reads, the values that a rule may list, and what a payload may hold. */
const KINDS = {
  RECIPIENT_DOMAINS: {
    field: 'to',
    values: ['example.com', '*.example.com'],
    sent: recipients,
    odd: ['nobody', ''],
  },
  PROTECTED_BRANCHES: {
    field: 'branch',
    values: ['main', 'release/*'],
    sent: oneOrSeveral(branch),
    odd: ['HEAD', ''],
  },
  PROTECTED_PATHS: {
    field: 'path',
    values: ['.env', 'secrets', '*.pem', '/etc'],
    sent: oneOrSeveral(path),
    odd: [''],
  },
  PROTECTED_COMMANDS: { field: 'command', values: ['rm', 'git push'], sent: command, odd: [] },
  MAX_AMOUNT: {
    field: 'amount',
    values: [],
    sent: oneOf(0, 1, 5, -5, 5.01, 6, -6, 100, '1', '6.5'),
    odd: ['1,5'],
  },
};

export const RULE_KINDS = Object.keys(KINDS);

/** The part of a rule that says what it reads, at the top of the payload or in each of its `items`. */
export const ruleBounds = (kind) => {
  const { field, values } = KINDS[kind];
  return fc.record({
    kind: fc.constant(kind),
    field: spelled(field, field, field, `items.${field}`),
    values: values.length > 0 ? listOf(spelled(...values)) : fc.constant([]),
    maxAmount: fc.constant(kind === 'MAX_AMOUNT' ? 5 : null),
  });
};

/** An object's entries for one field: usually one, sometimes none, or two whose keys differ in letter case. */
function entriesFor({ field, sent, odd }) {
  const entry = fc.tuple(spelled(field), mostly(sent, oneOf(null, true, [], {}, ...odd), 12));
  return mostly(
    entry.map((only) => [only]),
    fc.array(entry, { maxLength: 2 }),
    5,
  );
}

const copies = fc.array(
  fc.tuple(spelled('cc', 'bcc'), mostly(recipients, oneOf(null, '', [], 'nobody'), 2)),
  {
    maxLength: 1,
  },
);

/** A payload with the fields that these kinds read. */
export function payloadFor(...kinds) {
  const fields = fc
    .tuple(...kinds.map((kind) => entriesFor(KINDS[kind])), copies)
    .map((entries) => Object.fromEntries(entries.flat()));
  const payload = fc.tuple(fields, listOf(fields)).map(([top, items]) => ({ ...top, items }));
  return mostly(payload, oneOf(null, { items: [] }), 15);
}
