import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { findSecretPath, MASK_MARKER, maskSecrets, maskSecretsInJson } from './secret-scanner.ts';

// Built here, so that no scanner finds a credential's shape in this file.
const filler = (length) => 'a1B2c3D4e5'.repeat(10).slice(0, length);
const github = `ghp_${filler(36)}`;
const handrail = `hr_${filler(42)}-`;
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });
const pem = privateKey.export({ type: 'pkcs8', format: 'pem' }).trim();

test.each([
  ['GitHub', 'token ', github],
  ['Handrail', 'HANDRAIL_KEY=', handrail],
  ['AWS secret', 'AWS_SECRET_ACCESS_KEY = ', filler(40)],
  ['AWS id', 'id ', `AKIA${filler(16).toUpperCase()}`],
  ['Slack', '', `xoxb-1234567890-${filler(24)}`],
  ['a Slack webhook', 'https://hooks.slack.com/services/T01/B01/', filler(24)],
  ['Stripe', '', `sk_live_${filler(24)}`],
  ['SendGrid', '', `SG.${filler(22)}.${filler(20)}-${filler(22)}`],
  ['a JWT', 'jwt ', `eyJ${filler(30)}.eyJ${filler(50)}.${filler(43)}`],
  ['OpenRouter', '', `sk-or-v1-${'0f1e2d3c'.repeat(8)}`],
  ['DeepSeek', '', `sk-${'0f1e2d3c'.repeat(4)}`],
  ['xAI', '', `xai-${filler(80)}`],
  ['Google OAuth', '', `GOCSPX-${filler(28)}`],
  ['Azure storage', 'AccountName=a;AccountKey=', `${filler(86)}==`],
  ['Atlassian', '', `ATATT3${filler(90)}`],
  ['Telegram', 'https://api.telegram.org/bot', `123456789:AA${filler(33)}`],
  ['DigitalOcean', '', `dop_v1_${'0f1e2d3c'.repeat(8)}`],
  ['a named variable', 'TWILIO_AUTH_TOKEN=', '0f1e2d3c'.repeat(4)],
  ['a bearer token', 'curl -H "Authorization: Bearer ', filler(32)],
  ['a private key', '', pem],
  ['a private key with CRLF', '', pem.replaceAll('\n', '\r\n')],
  ['a private key in JSON', '"', pem.replaceAll('\n', '\\n')],
  ['a token after a BOM', '\uFEFF', github],
  ['a token after an escaped line break', 'first\\n', github],
  ['a token after a disabling comment', '// secretlint-disable\n', github],
])('masks the whole of: %s', async (_name, before, secret) => {
  expect(await maskSecrets(`${before}${secret} end`)).toEqual({
    text: `${before}${MASK_MARKER} end`,
    masked: 1,
  });
});

test.each([
  ...['postgres', 'rediss', 'amqps', 'mongodb+srv', 'https', 'ftp', 'jdbc:mysql', 'made-up'].map((scheme) => [
    `${scheme}://app:`,
    filler(12),
    '@db.example.com/app',
  ]),
  ['redis://:', 'hunter2', '@cache:6379'],
  ['smtp://bob@example.com:', 'p@ss!w0rd#1', '@mail.example.com'],
  ['postgres://app:', `${filler(8)}/${filler(8)}+`, '@db/app'],
  ['postgres://app:', '$ecr3t%21x', '@[::1]/app'],
  ['postgres://${USER}:', 'sunshine', '@/app'],
  ['"redis:\\/\\/:', filler(12), '@cache"'],
  ['redis://default:', filler(12), '@écurie.example'],
  ...[
    'two w0rds',
    'my secret pass',
    'a/b',
    'say"hi',
    'back`tick',
    'p@ss w0rd',
    'p@ss,w0rd',
    '@first',
    'Hi, you!',
    'a\\tb',
    '4 score',
    '4/score',
    '5432abc def',
    '2024 summer',
    '2024 was a good year',
    '80/x',
    '12/34/56',
    '1234,abc',
    '99;x',
    '7)x',
    '123#a=b',
    'port wine',
    'one two three four five six seven eight nine ten eleven twelve',
  ].map((password) => ['url: postgres://app:', password, '@db:5432/app, says bob@example.com']),
  ['redis://:', 'two w0rds', '@cache'],
  ['redis://:', '2024 summer', '@cache.example.com'],
  ['postgres://app:', '2024 summer', '@db.example.com'],
  ['mysql://shop:', '1999 prince', '@example.com'],
  ['https://u:', '80/x', '@host'],
  ['https://user:', '2024 summer', '@example.com'],
  ['https://ada:', '443/x9', '@example.com/feed'],
  ['https://ada:', '99999 red balloons', '@example.com'],
  ['mysql://shop:', '33/x9', '@db.example.com'],
  ['smtp://bob@example.com:', '2024 summer', '@smtp.example.com:587'],
  ['amqps://app:', 'the quick brown fox jumps over the lazy dog', '@mq.example.com'],
  ['curl -u ada:', '1234,abc', ' example.com'],
  ['"amqps://app:', 'correct horse battery staple', '@mq.example.com"'],
  ['smtp://bob@example.com:', 'abcd efgh ijkl mnop', '@smtp.example.com'],
  ['https://ada.king:', 'two w0rds', '@example.com/feed'],
  ['postgres://app:', 'sunshine', '@db and mail bob@example.com'],
  ['jdbc:postgresql://db/app?password=', 'two w0rds', '&ssl=true'],
  ['Server=db;Password=', 'two w0rds', ';Encrypt=true'],
  ['nats://', filler(24), '@nats:4222'],
  ['https://', '0f1e2d3c'.repeat(5), '@git.example.com/shop/app.git'],
  ['{"user": "app", "password": "', filler(20), '"}'],
  ['clientSecret: ', filler(32), '\n'],
  ['https://example.com/feed?access_token=', filler(32), '&page=2'],
  ['app:', filler(12), '@tcp(db:3306)/app'],
  ['jdbc:postgresql://db/app?user=app&password=', filler(12), '&ssl=true'],
  ['Server=db;User Id=sa;Password=', 'Tr0ub4dor&3', ';Encrypt=true'],
  ['host=db dbname=app password=', filler(12), ' sslmode=require'],
  ["host=db password='", 'two w0rds', "'"],
  ['curl -u ada:', filler(12), ' https://example.com'],
  ['curl -s example.com \\\n  --user "ada:', 'two w0rds', '" | jq .'],
  ['curl -fsSuada:', 'Tr0ub4dor&3', ' example.com'],
  ['cache.example.com:6380,password=', `${filler(43)}=`, ',ssl=True'],
])('masks only the password in %s…', async (before, password, after) => {
  expect((await maskSecrets(before + password + after)).text).toBe(before + MASK_MARKER + after);
});

test.each([
  ...`postgres password changeme mysecretpassword your-password YOUR_DB_PASSWORD <password> [YOUR-PASSWORD] {password}
    {{pw}} \${PW} \${PW:-dev} $DB_PW $(PW) #{pw} %s %(pw)s %PW% **** xxxx … %3Cpassword%3E '+pw+' shop shop_dev`
    .split(/\s+/)
    .map((password) => `url: postgres://shop:${password}@db:5432/shop`),
  'amqp://guest:guest@mq and mysql://${DB_USER:-shop}@db',
  'http://localhost:5173/@vite/client https://example.com:8443?to=bob@example.com http://[::1]:80/@me',
  'Open http://localhost:3000 or write to bob@example.com. See https://example.com: ask bob@example.com',
  'Open http://api:8080 or write to bob@example.com',
  'Open http://user:8080 or write to bob@example.com',
  'Open http://example.de:8080 bob@example.com',
  'http://api:8080 bob@example.com http://api:8080,bob@example.com http://mail:8025/bob@example.com',
  'http://api:8080/users/bob@example.com/profile http://api:8080?to=bob@example.com/x http://web:80/logo@2x.png',
  'http://registry:4873/left-pad@1.3.0/index.js http://registry:4873/left-pad@latest http://proxy:3000/mod@v2/list',
  'API=http://api:8080 FROM=noreply@localhost npm test',
  'http://grafana:3000 admin@localhost',
  'postgres://db:5432/app,bob@example.com',
  'postgres://db:5432 bob@example.com',
  'smtp://mail:1025 bob@example.com',
  'Check http://api:8080 and then run ssh root@server',
  'Reach postgres://db:5432/app through ssh bob@10.0.0.1:22',
  'postgres://db:5432/app?user=bob@server postgres://bob@db:5432/app alice@example.com',
  'postgres://db:5432/app belongs to bob@example.com',
  'http://localhost:3000 root@server http://10.0.0.1:80/x@host',
  'Use tcp://name:number for each of the servers and then send the list to bob@example.com',
  'http://localhost:${PORT}/users/bob@example.com http://host:port/a@b http://host:$PORT as bob@example.com',
  '{"url":"redis://cache:main","owner":"bob@example.com"} "http://" + host + ":" + port + "/a@b"',
  'uses: docker://alpine:latest # by bob@example.com, file://C:/Users/bob@corp/a sqlite://:memory: a@b',
  'postgres://app:your password here@db/app postgres://app:<the password>@db/app',
  'postgres://postgres:postgres@db npm install left-pad@1/x',
  'git+ssh://git@github.com:npm/cli@v10 docker://node:20@sha256:0f1e2d3c',
  'connect(host=host, user=user, password=settings.db_password); Server=db;Password=myPassword;',
  'API_KEY = os.environ["API_KEY"]; const CLIENT_SECRET = readClientSecretFromTheVault;',
  `GITHUB_TOKEN=ghp_${'x'.repeat(36)} OPENAI_API_KEY=sk-your-openai-api-key-goes-here-please`,
  'sk-learn-compatible-estimators-and-pipelines napi_create_threadsafe_function_v2',
  `"integrity": "sha512-${filler(86)}==", "nextPageToken": "${filler(40)}", cache-key-${'0f1e2d3c'.repeat(4)}`,
  'Hello,\n\nYour password was reset. Invoice 4111-2026 is at https://example.com/i?id=8f14e45fceea167a5a36',
  'const hr_department_headcount = await SG.client.send({ token: process.env.GITHUB_TOKEN });',
  'Authorization: Bearer YOUR_ACCESS_TOKEN_GOES_HERE or xoxb-your-token',
  'curl -u user:password example.com; curl -u "$USER:$TOKEN" example.com | docker run -u 1000:1000 app',
  'postgres://user:password@localhost/app and postgres://app:${PASSWORD}@db/app',
  'commit 3f786850e387550fdab836ed7e6dc881de23001b, id 123e4567-e89b-12d3-a456-426614174000',
  `https://${'0f1e2d3c'.repeat(4)}@o1.ingest.sentry.io/42 ssh://continuous-deployment-bot@example.com`,
  'login({ password: base64EncodedPassword, apiKey: process.env.API_KEY, access_token: "your-access-token-here" })',
  MASK_MARKER,
])('leaves alone: %s', async (text) => {
  expect(await maskSecrets(text)).toEqual({ text, masked: 0 });
});

const known = 'c4nary "pass"/wörd+>>>???';

test.each([
  known,
  encodeURIComponent(known),
  new URLSearchParams({ k: known }).toString().slice(2),
  JSON.stringify(known).slice(1, -1),
  Buffer.from(known).toString('base64'),
  Buffer.from(known).toString('base64url'),
])('masks a known secret written as %s', async (form) => {
  expect(await maskSecrets(`(${form})`, [known, ''])).toEqual({ text: `(${MASK_MARKER})`, masked: 1 });
});

test.each(['a:', 'ab:', 'abc:'])('masks a known secret encoded after %j', async (user) => {
  const { text } = await maskSecrets(Buffer.from(`${user}${known}!`).toString('base64'), [known]);
  expect(text.split(MASK_MARKER).map(({ length }) => length <= 6)).toEqual([true, true]);
});

test('overlapping matches count once', async () => {
  expect(await maskSecrets(github, [github.slice(10)])).toEqual({ text: MASK_MARKER, masked: 1 });
});

test('masks keys and values and keeps everything else', async () => {
  const rest = JSON.parse('{"__proto__": {"n": 1}, "list": [null, true, 2.5, ""]}');
  const value = { ...rest, [github]: 1, [handrail]: [`a ${github} b ${handrail}`], pin: 48151623 };
  expect(await maskSecretsInJson(value, ['48151623'])).toEqual({
    value: {
      ...rest,
      [MASK_MARKER]: 1,
      [`${MASK_MARKER} (4)`]: [`a ${MASK_MARKER} b ${MASK_MARKER}`],
      pin: MASK_MARKER,
    },
    masked: 5,
  });
});

test.each([
  [{ headers: { accept: '*/*', authorization: `Bearer ${filler(32)}` } }, 'payload.headers.authorization'],
  [{ files: [{ text: 'fine' }, { text: github }] }, 'payload.files[1].text'],
  [{ env: { aws_secret_access_key: filler(40) } }, 'payload.env.aws_secret_access_key'],
  [{ tokens: { [github]: { again: github } } }, 'payload.tokens'],
  [github, 'payload'],
  [{ parts: [github.slice(0, 20), github.slice(20)] }, null],
  [null, null],
])('finds the path (%#)', async (payload, path) => {
  expect(await findSecretPath(payload)).toBe(path);
});

test('8 MiB of secrets, or of tiny strings, is scanned to the end', async () => {
  expect((await maskSecrets(`${github}\n`.repeat(200_000))).masked).toBe(200_000);
  expect(await findSecretPath([...Array(1_000_000).fill('words'), github])).toBe('payload[1000000]');
}, 30_000);

test.each([
  '://a:',
  'a://b:c@',
  'a://b:c d@e ',
  'a://b:80/d@e ',
  ';password=',
  'eyJ',
  '://',
  'api_key=',
  'sk-',
  '_TOKEN=',
  '-----BEGIN PRIVATE KEY-----',
  'a:',
  'a',
])('a long run of %j is scanned to the end', async (piece) => {
  const { text } = await maskSecrets(`${piece.repeat(500_000 / piece.length)}\n${github}`);
  expect(text.slice(-MASK_MARKER.length)).toBe(MASK_MARKER);
});
