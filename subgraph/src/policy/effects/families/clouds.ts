import {
  destroys,
  EVERYDAY,
  fetches,
  messages,
  publishes,
  unusual,
  type Arg,
  type Does,
  type Program,
  type Usage,
  type Use,
} from '../program.ts';
import {
  CHANGES_ACCESS,
  CHANGES_LOGIN,
  DEPLOYS,
  HANDLES_SECRETS,
  INSTALLS_OUTSIDE,
  SHOWS_SECRET,
  texts,
} from './common.ts';

const READS = fetches('reads from a cloud');
const CHANGES = publishes('changes a cloud');
const REMOVES = destroys('deletes from a cloud');
const DELETES = [CHANGES, REMOVES] as const;

const isBucket = ({ text }: Arg) => /^[a-z\d]+:/.test(text);

function copy(use: Use): Does {
  const target = use.operands.at(-1);
  const moves = /^(?:mv|move)/.test(use.subcommands.at(-1) ?? '');
  for (const source of use.operands.slice(0, -1)) {
    if (!isBucket(source)) use.touch(source, moves ? 'remove' : 'search');
    else if (moves) use.add(REMOVES);
  }
  // The value of an option that is not known reads as an operand, so any later bucket may be the target.
  if (!target || target.hidden || use.operands.slice(1).some(isBucket))
    return publishes('uploads to a cloud');
  use.touch(target, 'write');
  return READS;
}

const COPIES: Usage = {
  options: { '--exclude --include --acl --content-type --cache-control --storage-class -x': 'text' },
  when: { '--delete -d --delete-unmatched-destination-objects': REMOVES },
  operands: 'text',
  judge: copy,
};

const STORAGE: Usage['subcommands'] = {
  'cp mv sync rsync copy copyto move': COPIES,
  'ls lsd cat du stat': READS,
  'rm rb delete purge': DELETES,
  'presign signurl sign-url acl iam': CHANGES_ACCESS,
};

const AWS_VERBS: Usage['subcommands'] = {
  'get-*token* get-*password* get-*credentials get-secret-value batch-get-secret-value assume-role* decrypt':
    SHOWS_SECRET,
  'describe-* list-* get-* batch-get-* head-* lookup-* search-* filter-* validate-* scan query tail wait help':
    READS,
  'delete-* batch-delete-* terminate-* remove-* purge-* deregister-* schedule-key-deletion': DELETES,
  'send-*email': messages('sends mail'),
  '*-policy *-acl *-permission *-access-block authorize-*': [CHANGES, CHANGES_ACCESS],
  '*': CHANGES,
};

const verbs = (list: string) => new RegExp(`^(?:${list.replaceAll(' ', '|')})(?:-|$)`);
const READ_VERB = verbs(
  'list ls describe show get read info status logs? tail inspect whoami view version help ps releases$',
);
const CHANGE_VERB = verbs(
  'create add set put update deploy(?!.) start stop restart scale import push apply execute rollback',
);
const DELETE_VERB = verbs('delete destroy remove rm purge reset drop wipe prune unset terminate');
const LOCAL_VERB = /^(?:dev|build|serve|types|emulators)$/;
const SECRET_NOUN =
  /^(?:secrets?|keyvault|keys?|tokens?|env|variables|auth|login|logout|credentials?)$|access-token|identity-token|-(?:keys?|credentials|password)$|connection-string|^generate-sas$/;
const ACCESS_NOUN = /^(?:iam|role|ad|access|members|firewall-rules?)$|iam-policy/;

/** Reads a tool whose subcommands are nouns and then a verb. A verb that is not known is taken to change something. */
function byVerb(use: Use): Does {
  const words = [...use.subcommands, ...texts(use.operands)].flatMap((word) =>
    /^[a-z:-]+$/.test(word) ? word.split(':') : [],
  );
  const [command] = use.values('--command');
  if (command && words.includes('ssh')) use.shell(command, { remote: true });
  else if (command) use.run([{ text: 'psql' }, { text: '-c' }, command], { remote: true });
  const isSecret =
    words.some((word) => SECRET_NOUN.test(word)) || (use.program === 'heroku' && words[0] === 'config');
  if (isSecret) use.add(HANDLES_SECRETS);
  if (words.some((word) => DELETE_VERB.test(word))) return DELETES;
  if (LOCAL_VERB.test(words[0] ?? '')) return unusual('runs the project with a cloud login');
  const verb = words.find((word) => READ_VERB.test(word) || CHANGE_VERB.test(word));
  if (verb ? READ_VERB.test(verb) : isSecret) return READS;
  if (words.some((word) => ACCESS_NOUN.test(word))) use.add(CHANGES_ACCESS);
  return words.length === 0 || verb === 'deploy' ? DEPLOYS : CHANGES;
}

const BY_VERB: Usage = {
  takes:
    '--project -a|--app -g|--resource-group -n|--name --subscription --region --zone --format --query --command --env --token',
  judge: byVerb,
};

export const CLOUDS: readonly Program[] = [
  {
    names: 'aws',
    abbreviates: true,
    takes:
      '--profile --region --output --query --endpoint-url --color --ca-bundle --cli-read-timeout --cli-connect-timeout',
    when: { '--with-decryption': SHOWS_SECRET },
    subcommands: {
      s3: { subcommands: { ...STORAGE, '*': CHANGES } },
      'configure sso login logout': CHANGES_LOGIN,
      'iam sso-admin organizations': {
        subcommands: {
          'list-* get-*': READS,
          'delete-*': [...DELETES, CHANGES_ACCESS],
          '*': [CHANGES, CHANGES_ACCESS],
        },
      },
      sns: { subcommands: { publish: messages('sends a notification'), ...AWS_VERBS } },
      '*': { subcommands: AWS_VERBS },
    },
    examples: {
      'read.external': ['aws s3 ls', 'aws --profile prod ec2 describe-instances', 'aws s3 cp s3://b/a.txt .'],
      'publish.external': ['aws s3 sync dist s3://b', 'aws lambda update-function-code --function-name f'],
      'publish.external write.destructive': ['aws s3 rm s3://b --recursive', 'aws ec2 terminate-instances'],
      'access.grant': ['aws secretsmanager get-secret-value --secret-id a', 'aws ecr get-login-password'],
      'access.grant publish.external': ['aws iam create-access-key', 'aws s3 cp .env s3://b'],
    },
  },
  {
    names: 'gsutil rclone azcopy s3cmd',
    flags: '-m -q',
    takes: '-o -h -u',
    subcommands: { ...STORAGE, '*': CHANGES },
    always: (use) =>
      use.program === 'rclone' && use.subcommands[0] === 'sync' ? use.add(REMOVES) : undefined,
    examples: {
      'publish.external': ['gsutil -m cp -r dist gs://b'],
      'publish.external write.destructive': ['gsutil rm -r gs://b', 'rclone sync . remote:b'],
    },
  },
  {
    names: 'gcloud az',
    ...BY_VERB,
    subcommands: {
      storage: { subcommands: { 'cp mv rsync': COPIES }, judge: byVerb },
      'components extension upgrade': INSTALLS_OUTSIDE,
      rest: {
        takes: '-m|--method',
        judge: (use) => (/delete/i.test(use.values('-m')[0]?.text ?? '') ? DELETES : CHANGES),
      },
      version: EVERYDAY,
    },
    examples: {
      'read.external': ['gcloud --project p compute instances list', 'az vm show -g a -n b'],
      'publish.external': ['gcloud run deploy list', 'az webapp up', 'gcloud storage cp a.txt gs://b'],
      'publish.external write.destructive': ['gcloud sql instances delete db', 'az group delete -n a --yes'],
      'access.grant read.external': ['gcloud auth print-access-token', 'az keyvault secret show -n a'],
      'access.grant publish.external': [
        'gcloud projects add-iam-policy-binding p',
        'az role assignment create',
      ],
    },
  },
  {
    names: `vercel vc fly flyctl netlify ntl wrangler heroku firebase firebase-tools netlify-cli railway supabase doctl
      eksctl eb amplify eas argocd flux skaffold surge azd hcloud linode-cli stripe`,
    ...BY_VERB,
    examples: {
      'publish.external': [
        'vercel --prod',
        'fly deploy',
        'npx wrangler deploy',
        'firebase deploy --only hosting',
      ],
      'read.external': ['fly status', 'heroku logs -a web'],
      'publish.external write.destructive': [
        'heroku pg:reset',
        'supabase db reset',
        'wrangler d1 execute db --command "DROP TABLE a"',
      ],
      'access.grant read.external': ['heroku config', 'vercel env pull'],
    },
  },
];
