import { destroys, EVERYDAY, fetches, publishes, type Program } from '../program.ts';
import { CHANGES_LOGIN, HANDLES_SECRETS, INSTALLS_LISTED, SHOWS_SECRET } from './common.ts';

const PLANS = fetches('compares the plan with a cloud');
const CHANGES = publishes('changes infrastructure');
const REMOVES = destroys('deletes infrastructure');
const DELETES = [CHANGES, REMOVES] as const;

const TERRAFORM: Program['subcommands'] = {
  'validate version graph providers': EVERYDAY,
  fmt: { does: EVERYDAY, operands: 'write' },
  'init get': { does: INSTALLS_LISTED, when: { '-migrate-state -force-copy': CHANGES } },
  plan: { does: PLANS, options: { '-out': 'write' } },
  'output show': { does: PLANS, when: { '-json -raw': SHOWS_SECRET } },
  apply: { does: CHANGES, when: { '-destroy -replace': REMOVES } },
  'import refresh taint untaint force-unlock test': CHANGES,
  destroy: DELETES,
  state: { subcommands: { 'list show': PLANS, pull: SHOWS_SECRET, 'rm push': DELETES, '*': CHANGES } },
  workspace: { subcommands: { 'list show': EVERYDAY, new: CHANGES, delete: DELETES } },
  'login logout': CHANGES_LOGIN,
};

export const INFRASTRUCTURE: readonly Program[] = [
  {
    names: 'terraform tofu terragrunt',
    wholeOptions: true,
    options: { '-chdir': 'folder', '-var -var-file -target': 'text' },
    subcommands: { ...TERRAFORM, 'run run-all': { subcommands: TERRAFORM } },
    examples: {
      everyday: ['terraform fmt -check -recursive', 'terraform -chdir=infra validate', 'tofu init'],
      'read.external': ['terraform plan -destroy'],
      'publish.external': ['terraform apply -auto-approve'],
      'publish.external write.destructive': [
        'terraform apply --destroy',
        'terragrunt run-all destroy',
        'tofu state rm a.b',
      ],
    },
  },
  {
    names: 'pulumi cdk cdktf sam serverless sls sst',
    options: { '-C|--cwd': 'folder', '-s|--stack --stage --profile --region': 'text' },
    when: { '--show-secrets --secret': HANDLES_SECRETS },
    subcommands: {
      'synth synthesize build validate version': EVERYDAY,
      'preview diff ls list logs info whoami': PLANS,
      'up update deploy bootstrap sync watch import refresh rollback publish invoke dev': CHANGES,
      'destroy down dn remove delete': DELETES,
      'stack state': { subcommands: { 'ls output history': PLANS, 'rm delete': DELETES, '*': CHANGES } },
      'secret env': HANDLES_SECRETS,
      'login logout': CHANGES_LOGIN,
    },
    examples: {
      everyday: ['cdk synth'],
      'publish.external': ['pulumi up -y', 'npx cdk deploy --all'],
      'publish.external write.destructive': ['pulumi -s prod destroy', 'sls remove'],
    },
  },
  {
    names: 'ansible ansible-playbook cap kamal fab fastlane',
    does: publishes('changes other machines'),
    instead: { '--syntax-check': EVERYDAY },
    examples: {
      'publish.external': ['ansible-playbook -i hosts site.yml', 'bundle exec cap production deploy'],
    },
  },
];
