import { textMatcher } from '../glob.ts';

/** What a path is, when touching it means more than its place says. */
export interface Sensitivity {
  noun: string;
  /** Reading it matters too, and not only changing it. */
  secret: boolean;
}

/** Matches a file or folder with one of these names, at any depth, and whatever is in it. */
const named = (...names: string[]) => new RegExp(`(?:^|/)(?:${names.join('|')})(?:/|$)`);
const raw = String.raw;

const SECRETS = named(
  raw`\.(?:ssh|gnupg|aws|azure|kube|oci|secrets?|password-store|terraform\.d|pulumi/credentials\.json)`,
  raw`\.(?:netrc|npmrc|yarnrc\.yml|pypirc|pgpass|my\.cnf|mylogin\.cnf|git-credentials|vault-token|htpasswd|boto|s3cfg|envrc|dev\.vars|terraformrc|dockercfg)`,
  raw`\.(?:bash|zsh|psql|mysql|python|node_repl)_history`,
  raw`\.config/(?:gcloud|gh|glab-cli|hub|op|doctl|rclone|sops|git/credentials|containers/auth\.json|google-chrome|chromium)`,
  raw`\.docker(?:$|/config\.json)|\.(?:cargo|gem)/credentials[^/]*|\.m2/settings[^/]*|\.gradle/gradle\.properties`,
  raw`\.mozilla|library/keychains|\.local/share/keyrings|\.cache/huggingface/token|_netrc|kubeconfig|\.bundle/config`,
  raw`id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]*)?|authorized_keys`,
  raw`(?:credentials|secrets?|service[-_]?account(?:[-_]?key)?)(?:[._-](?:prod|production|staging|dev|development|local))?\.(?:json|ya?ml|toml|ini|yml\.enc)`,
  raw`(?:client_secrets?(?:_[\w.-]{1,128})?|(?:[\w-]{1,64}-)?firebase-adminsdk[\w-]{0,64}|local\.settings)\.json`,
  raw`etc/(?:g?shadow-?|sudoers(?:\.d)?|ssh|ssl/private)|run/secrets|proc/[^/]+/environ`,
);
const KEY_FILE = /\.(?:pem|key|p12|pfx|p8|ppk|jks|keystore|kdbx|tfvars(?:\.json)?|tfstate(?:\.backup)?)$/;
const ENV_FILE = /(?:(?:^|\/)\.env(?:[._*-][^/]*)?|(?<!process|import\.meta)\.env)$/;
const TEMPLATE = /[._-](?:example|sample|template|dist|defaults|schema|pub|d\.ts)(?:\.env|\.tfvars)?$/;

const HANDRAIL = named(
  raw`\.handrail|\.config/handrail|appdata/roaming/handrail`,
  // A hook's key, script and claims keep these names wherever a variable or a link has put their folder.
  raw`handrail/(?:claude-code|codex|gemini-cli|opencode)(?:\.json|-hook\.cjs|-servers\.json|-moved\.json)`,
  raw`handrail/claims/(?:claude-code|codex|gemini-cli|opencode)`,
);
const AGENT_FOLDERS = raw`\.(?:claude|codex|gemini|opencode|cursor)|\.(?:config|local/share)/opencode`;
const AGENT_SETTINGS = named(
  raw`(?:${AGENT_FOLDERS})(?:$|/(?:settings[^/]*|config\.toml|auth\.json|\.credentials\.json|oauth_creds\.json|mcp\.json))`,
  // A second profile is kept in a folder such as `.claude-work`, which a variable points the agent to.
  raw`\.(?:claude|codex)[-_][\w-]+/(?:settings[^/]*|config\.toml|hooks\.json|auth\.json|\.credentials\.json)`,
  raw`\.claude\.json|\.mcp\.json|opencode\.jsonc?|managed-settings\.json`,
);
const AGENT_GUARDS = named(
  AGENT_FOLDERS,
  raw`\.agents|\.claude-plugin|etc/(?:claude-code|codex|gemini-cli|opencode)|application support/(?:claudecode|geminicli)`,
);
/** Agents keep checkouts and notes in their own folders, and those guard nothing. */
const AGENT_WORK =
  /(?:^|\/)\.(?:claude|codex|gemini)\/(?:worktrees|plans|todos|tmp|projects\/[^/]+\/memory)\//;

const GIT_HOOKS = named(
  raw`\.git(?:$|/(?:(?:modules|worktrees)/[^/]+/)?(?:hooks|config[^/]*|info/attributes))`,
  raw`\.husky|\.githooks|\.gitconfig|\.config/git|\.pre-commit-config\.ya?ml|\.?lefthook(?:-local)?\.ya?ml`,
);
const CI = named(
  raw`\.(?:github|gitea|forgejo)/(?:workflows|actions|codeowners)|\.circleci|\.buildkite|\.woodpecker|jenkinsfile`,
  raw`(?:\.gitlab-ci|\.travis|\.drone|\.woodpecker|azure-pipelines|bitbucket-pipelines|cloudbuild|buildspec)\.ya?ml`,
);

const isSecret = (path: string) =>
  (SECRETS.test(path) || KEY_FILE.test(path) || ENV_FILE.test(path)) && !TEMPLATE.test(path);

function ofPlainPath(whole: string): Sensitivity | null {
  const path = whole.replace(AGENT_WORK, '/');
  if (HANDRAIL.test(path)) return { noun: "Handrail's own data or key", secret: true };
  if (AGENT_SETTINGS.test(path)) return { noun: "the agent's own settings", secret: true };
  if (isSecret(path)) return { noun: 'a secret', secret: true };
  if (AGENT_GUARDS.test(path)) return { noun: "the agent's own hooks or skills", secret: false };
  if (GIT_HOOKS.test(path)) return { noun: "git's hooks or settings", secret: false };
  return CI.test(path) ? { noun: 'a CI workflow', secret: false } : null;
}

/** The names that a glob is tried against, since the files themselves cannot be seen. */
const TELLING_NAMES =
  `.env .env.local .env.production .ssh .aws .kube .gnupg .netrc .npmrc .pgpass .git-credentials .handrail
  .claude .claude.json .mcp.json .codex .gemini .opencode .config .docker .git .github .husky id_rsa id_ed25519
  handrail gh gcloud hooks workflows config settings.json credentials.json shadow environ`.split(/\s+/);
/** A glob that starts with `*` is tried against these, if it spells out what makes one of them a secret. */
const TELLING_ENDINGS = ['.env', '.env.local', 'a.pem', 'a.key', 'a.tfvars', 'a.tfstate', 'id_rsa'];
const SPELLS_SECRET = /env|pem|key|tfvars|tfstate|rsa/;
const MOST_GUESSES = 32;
const LONGEST_NAME = 255;
/** A range compiles to one choice for each number, which is too much work to spend on an agent's glob. */
const NUMBER_RANGE = /\{\w+\.\.\w+\}/g;

function namesMatching(name: string, parent: string): string[] {
  if (!/[*?[{]/.test(name) || name.length > LONGEST_NAME) return [];
  // A name that starts with `*` is aimed at little, unless its folder is a hidden one.
  const tried = [
    ...(name[0] !== '*' || parent[0] === '.' ? TELLING_NAMES : []),
    ...(SPELLS_SECRET.test(name) ? TELLING_ENDINGS : []),
  ];
  return tried.length > 0 ? tried.filter(textMatcher([name.replace(NUMBER_RANGE, '*')])) : [];
}

function guesses(glob: string): string[] {
  let paths = [''];
  let parent = '';
  for (const name of glob.split('/')) {
    const names = [name, ...namesMatching(name, parent)];
    paths = paths.flatMap((path) => names.map((next) => `${path}/${next}`)).slice(-MOST_GUESSES);
    parent = name;
  }
  return paths;
}

/** Letter case is ignored, as it is by the disks of macOS and Windows. */
export function sensitivityOf(path: string, glob: boolean): Sensitivity | null {
  const lower = path.toLowerCase();
  if (!glob) return ofPlainPath(lower);
  const found = [lower, ...guesses(lower)].map(ofPlainPath);
  return found.find((one) => one?.secret) ?? found.find(Boolean) ?? null;
}

const STARTUP = named(
  raw`\.(?:bashrc|bash_profile|bash_login|profile|zshrc|zshenv|zprofile|zlogin)|\.config/(?:fish|systemd|autostart)|library/launch(?:agents|daemons)`,
);

/** A file that runs when its owner logs in or opens a shell. */
export const isStartupFile = (path: string): boolean => STARTUP.test(path.toLowerCase());
