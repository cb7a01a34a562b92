import { asTexts, fieldValues } from '../field-values.ts';
import { textMatcher } from '../glob.ts';
import {
  checkFields,
  tidy,
  unreadable,
  withExceptions,
  worseOf,
  type Bounds,
  type Breach,
  type Check,
} from './check.ts';

// Some servers read `%` and `!` before the `@` as a route to another domain.
const MAILBOX = String.raw`[^\s<>@%!]+@([\p{L}\p{M}\p{N}.-]{1,253})`;
const ADDRESS = new RegExp(`^(?:[^<>@]*<${MAILBOX}>|${MAILBOX})$`, 'u');
// A name may hold a comma or an address. With both, a server that splits at commas would mail that address.
const QUOTED_NAME = /"(?:[^"@<>\\]*|[^",;<>\\]*)"\s*(?=<)/g;
const OWN_ADDRESS_AS_NAME = /^([^\s<>]+)\s*<\1>$/i;

// Most fields hold one bare address in lower case, whose domain needs none of the work below.
const ALREADY_PLAIN = /^[\w.+-]+@([a-z\d.-]{0,252}[a-z\d])$/;

const isBlank = (value: unknown) => (value ?? '') === '';

/** One spelling for a domain: lower case, no final dot, and punycode where it is not ASCII. */
function canonical(domain: string): string {
  const url = `http://${domain}`;
  const ascii = /\P{ASCII}/u.test(domain) && URL.canParse(url) ? new URL(url).hostname : domain;
  return ascii.toLowerCase().replace(/\.$/, '');
}

function addressesIn(value: unknown): string[] {
  const unquoted = asTexts(value)?.map((text) => (text.includes('"') ? text.replace(QUOTED_NAME, '') : text));
  return tidy(unquoted?.join().split(/[,;]/) ?? []).map((address) =>
    address.replace(OWN_ADDRESS_AS_NAME, '$1'),
  );
}

/** Where copies may be named: beside the field, and beside the list of recipients that it is in. So `to.email` has `cc.email`, and `toRecipients` has `ccRecipients`. */
function copiesOf(field: string) {
  const keys = field.split('.');
  return keys.flatMap((key, at) => {
    if (at < keys.length - 1 && !/^to(?:$|[_-]|addr)|recipient/i.test(key)) return [];
    const names = ['cc', 'bcc']
      .flatMap((copy) => [copy, key.replace(/^to/i, copy)])
      .filter((name) => name !== key);
    const inner = keys.slice(at + 1).join('.');
    return [...new Set(names)].map((name) => {
      const path = [...keys.slice(0, at), name].join('.');
      return { path, read: fieldValues(path), readInner: inner ? fieldValues(inner) : null };
    });
  });
}

export function recipientDomains({ fields, values }: Bounds): Check {
  const { patterns, exceptions } = withExceptions(values);
  const matcher = (domains: string[]) =>
    textMatcher(domains.map((domain) => canonical(domain.replace(/^\*?@/, ''))));
  const [isListed, isExcepted] = [matcher(patterns), matcher(exceptions)];

  function checkDomains(domains: string[], field: string): Breach | null {
    const domain = domains.find((name) => !isListed(name) || isExcepted(name));
    if (domain === undefined) return null;
    return { problem: `${domain} is not an allowed domain`, requested: { field, domain } };
  }

  function check(value: unknown, field: string): Breach | null {
    const plainDomain = typeof value === 'string' && ALREADY_PLAIN.exec(value)?.[1];
    if (plainDomain) return checkDomains([plainDomain], field);
    const addresses = addressesIn(value);
    if (addresses.length === 0) return unreadable(field, 'an address or a list of addresses');
    const domains = [];
    for (const address of addresses) {
      const match = ADDRESS.exec(address);
      if (!match) return unreadable(field, 'a valid address');
      domains.push(canonical(match[1] ?? match[2] ?? ''));
    }
    return checkDomains(domains, field);
  }

  // Copies leave the workspace just as the main recipient's does.
  const copies = fields.flatMap(copiesOf);
  const checkMain = checkFields(fields, check);
  return (payload) => {
    let worst = checkMain(payload);
    for (const { path, read, readInner } of copies) {
      const found = read(payload);
      if (found.every(isBlank)) continue;
      for (const copy of found.flat().filter((one) => !isBlank(one)))
        for (const value of readInner && typeof copy === 'object' ? readInner(copy) : [copy])
          worst = worseOf(worst, check(value, path));
    }
    return worst;
  };
}
