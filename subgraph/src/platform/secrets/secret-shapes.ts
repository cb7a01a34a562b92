import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types';
import { passwordSpans, type Span } from './password-shapes.ts';
import { looksRandom } from './placeholders.ts';

const LEFT_OUT = [
  // This rule would let the scanned text switch the scan off with a comment.
  '@secretlint/secretlint-rule-filter-comments',
  // These match `SG.client.send` and `xoxb-your-token`; closer shapes are below.
  '@secretlint/secretlint-rule-sendgrid',
  '@secretlint/secretlint-rule-slack',
  // These mask a whole address, know only a few schemes, and take placeholders for passwords.
  '@secretlint/secretlint-rule-basicauth',
  '@secretlint/secretlint-rule-database-connection-string',
];
const SCANNERS = rules.filter((rule) => !LEFT_OUT.includes(rule.meta.id));

/** Shapes that secretlint lacks. The first group is the secret. */
const SHAPES = [
  /(?<![A-Za-z0-9])(hr[ar]?_[\w-]{43})(?![\w-])/dg,
  /\b(SG\.[\w-]{22}\.[\w-]{43})/dg,
  /\b((?:[sr]k_(?:live|test)_|whsec_)[A-Za-z0-9+/]{24,200}={0,2})/dg,
  /\b((?:xox[abopr]|xapp)-\d[A-Za-z0-9-]{16,250})/dg,
  /hooks\.slack\.com\/services\/T\w{1,40}\/B\w{1,40}\/(\w{16,40})/dg,
  /\b(AIza[\w-]{35})(?![\w-])/dg,
  /\b(A[KS]IA[A-Z0-9]{16})(?<!EXAMPLE)\b/dg,
  // A signed JWT.
  /(?<![\w-])(eyJ[\w-]{10,4096}\.eyJ[\w-]{2,16384}\.[\w-]{20,2048})/dg,
  // Azure: storage and Service Bus keys, and Entra ID client secrets.
  /\b(?:AccountKey|SharedAccessKey|AccessKey)=([A-Za-z\d+/]{40,128}={0,2})/dg,
  /(?<![\w~.-])([\w~.-]{3}\dQ~[\w~.-]{31,34})(?![\w~-])/dg,
  // Google: OAuth client secrets, access tokens and refresh tokens.
  /\b(GOCSPX-[\w-]{28}|ya29\.[\w.-]{40,2048}|1\/\/0[\w-]{40,512})/dg,
  // DigitalOcean, Supabase, Mailgun, Mailchimp, Brevo and Pulumi.
  /\b(do[opr]_v1_[\da-f]{64}|sbp_[\da-f]{40}|[\da-f]{32}-us\d{1,2}|x(?:key|smtp)sib-[\da-f]{64}-\w{16}|pul-[\da-f]{40})\b/dg,
  /(?<![\w-])(key-[\da-f]{32})(?![\w-])(?<=(?:mailgun|api:)[^\n]{0,80})/dgi,
  // Telegram, Discord, Airtable, Postman, HubSpot, Terraform Cloud and age.
  /(?<!\d)(\d{8,10}:AA[\w-]{33})(?![\w-])/dg,
  /discord(?:app)?\.com\/api\/webhooks\/\d{10,24}\/([\w-]{60,80})/dg,
  /(?<![\w-])([MNO][\w-]{23,27}\.[GXYZ][\w-]{5}\.[\w-]{27,40})(?![\w-])(?<=\d[\w.-]{0,80})/dg,
  /\b(pat[A-Za-z\d]{14}\.[\da-f]{64}|PMAK-[\da-f]{24}-[\da-f]{34}|pat-(?:na|eu)\d-[\da-f-]{36})\b/dg,
  /\b([A-Za-z\d]{14}\.atlasv1\.[\w-]{60,80}|AGE-SECRET-KEY-1[A-Z\d]{58})/dg,
  // A digit tells a token from a placeholder such as YOUR_ACCESS_TOKEN_HERE.
  /authorization[\\"' :=]{1,8}(?:bearer|basic|token) (?=[\w.~+/-]{0,64}\d)([\w.~+/-]{20,8192}={0,2})/dgi,
];

/** Shapes that a name in source code could also have, so the secret must look generated. */
const GENERATED_SHAPES = [
  // OpenAI, OpenRouter, DeepSeek and the many services that copy their prefix.
  /(?<![\w-])(sk-(?:[a-z\d]{2,8}-){0,2}[\w-]{32,300})/dg,
  /(?<![\w-])((?:xai-|pplx-|tvly-|nvapi-|csk-|fw_|r8_|pcsk_|lsv2_(?:pt|sk)_|sb_secret_|sntry[su]_|ATATT3|ATBB|pypi-AgE|dp\.(?:pt|st|sa|ct)\.|nfp_|rnd_|sq0(?:atp|csp)-|tskey-|pscale_(?:tkn|pw)_|napi_|rubygems_|NRAK-|apify_api_|phx_|sk_|fo1_|fm2_|glc_)[\w+=-]{24,1024})/dg,
  /(?<![\w-])(re_[A-Za-z\d]{8}_[A-Za-z\d]{24})(?![\w-])/dg,
  // An environment variable or a header whose name says that it holds a credential.
  /(?:PASSWORD|PASSWD|_PASS|SECRET|(?:API|SECRET|ACCESS|PRIVATE|ENCRYPTION)_?KEY|(?<!PAGE|NEXT|CONTINUATION)_TOKEN|[Xx]-[Aa][Pp][Ii]-[Kk]ey|:_authToken)\\?["']? ?[=:] ?\\?["']?(?!0x)([\w+/~-]{16,512}={0,2})(?![\w(.])/dg,
  // The same in JSON, YAML or a query, where names are not in capitals.
  /(?:passw(?:or)?d|(?:client|app|api|jwt)[_-]?secret|(?:api|secret)[_-]?key|(?:access|refresh|auth|api)[_-]?token)\\?["']? ?[=:] ?\\?["']?(?!0x)([\w+/~-]{16,512}={0,2})(?![\w(.])/dgi,
  // A token that is a URL's whole login. A Sentry address, which ends in a project's number, is public.
  /:\/\/([\w-]{20,256})@(?![\w.:-]{1,256}\/\d{1,20}(?![\w/-]))\w/dg,
];

/** Documentation shows a key's prefix and fills the rest with one character, or says whose key goes there. */
const BLANKED = /(?:x{12}|0{16})$|your[_-](?:[a-z]{1,16}[_-]){0,3}(?:key|token|secret)/i;

/** `matchAll` copies its pattern, which costs more than searching a short text. */
const spansOf = (text: string, shapes: RegExp[]): Span[] =>
  shapes
    .filter((shape) => text.search(shape) >= 0)
    .flatMap((shape) => Array.from(text.matchAll(shape), ({ indices }) => indices![1]!));

/** Where the text has the shape of a key that secretlint does not know. */
export const keySpans = (text: string): Span[] => [
  ...spansOf(text, SHAPES),
  ...spansOf(text, GENERATED_SHAPES).filter((span) => looksRandom(text.slice(...span))),
];

/** How each shape that can hold white space begins, ours and secretlint's. */
export const SPACED_SHAPE_LEAD =
  /:\\?\/\\?\/[^\s:/]{0,256}:(?!\d{2,5}\b)|authorization|-----BEGIN|secret_?access_?key|x-api-key|mailgun|\b(?:server|host|data source|user id|uid|user|username|database|dbname|dsn|password|pwd)=|_(?:pass|password|passwd|secret|key|token)\b|(?:passw(?:or)?d|secret|(?:api|secret)-?key|(?:access|refresh|auth|api)-?token)\\?["']? ?[=:]/i;

/**
 * Runs secretlint's rules without its engine, which compares every finding with every other
 * and keeps a profiler entry for each scan for as long as the process lives.
 */
async function secretlintSpans(content: string): Promise<Span[]> {
  const spans: Span[] = [];
  const context: SecretLintRuleContext = {
    sharedOptions: {},
    ignore() {},
    createTranslator: () => (messageId, data) => ({ messageId: String(messageId), message: '', data }),
    report({ message, range: [start, end] }) {
      // secretlint's range for an AWS secret key has the key's length, but starts at the name before it.
      const secret: unknown = message.messageId === 'AWSSecretAccessKey' && Object(message.data).KEY;
      const shift = typeof secret === 'string' ? content.indexOf(secret, start) - start : 0;
      spans.push([start + shift, end + shift]);
    },
  };
  const source = { content, contentType: 'text', filePath: 'text.txt', ext: '.txt' } as SecretLintSourceCode;
  for (const rule of SCANNERS) {
    const pending = rule.create(context, {}).file?.(source);
    if (pending) await pending;
  }
  return spans;
}

/** Where the text has the shape of a credential. Spans may overlap and come in any order. */
export async function credentialSpans(text: string): Promise<Span[]> {
  // In JSON inside a string, the `n` of `\n` would hide where a token starts. The length stays the same.
  const content = text.replace(/\\[nrt]/g, '  ');
  const keys = [...(await secretlintSpans(content)), ...keySpans(content)];
  return [...keys.filter((span) => !BLANKED.test(content.slice(...span))), ...passwordSpans(content)];
}

// A shorter secret is not searched for, because it would turn up in ordinary text by chance.
const SHORTEST_SECRET = 4;
const SHORTEST_BASE64 = 8;

/** Inside longer data, such as a Basic header, a secret encodes in one of three ways, by its offset. */
function base64Forms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return [bytes.toString('base64'), bytes.toString('base64url'), ...embedded]
    .flatMap((form) => [form, form.replaceAll('+', '-').replaceAll('/', '_')])
    .filter((form) => form.length >= SHORTEST_BASE64);
}

function writtenForms(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  return [
    secret,
    inJson,
    inJson.replaceAll('/', '\\/'),
    encodeURIComponent(secret.toWellFormed()),
    new URLSearchParams({ s: secret }).toString().slice('s='.length),
    ...base64Forms(secret),
  ];
}

/** Where the text holds one of the given secrets, as it is or in a common encoding. */
export function knownSpans(text: string, known: string[]): Span[] {
  const secrets = known.map((secret) => secret.trim()).filter(({ length }) => length >= SHORTEST_SECRET);
  const spans: Span[] = [];
  for (const form of new Set(secrets.flatMap(writtenForms))) {
    for (let at = text.indexOf(form); at >= 0; at = text.indexOf(form, at + form.length)) {
      spans.push([at, at + form.length]);
    }
  }
  return spans;
}
