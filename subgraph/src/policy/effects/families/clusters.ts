import {
  destroys,
  EVERYDAY,
  fetches,
  publishes,
  unusual,
  type Does,
  type Program,
  type Use,
} from '../program.ts';
import {
  CHANGES_ACCESS,
  CHANGES_LOGIN,
  CHANGES_SETTINGS,
  HANDLES_SECRETS,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  NAMES_PROGRAM,
  PUBLISHES_PACKAGE,
  SHOWS_SECRET,
} from './common.ts';

const READS = [EVERYDAY, fetches('reads from a cluster')] as const;
const CHANGES = publishes('changes a cluster');
const REMOVES = destroys('deletes from a cluster');
const DELETES = [CHANGES, REMOVES] as const;
const OTHER_CLUSTER = unusual('names another server or login');
const DRY_RUN = { '--dry-run': READS };

const namesSecrets = (use: Use) =>
  [...use.operands, ...use.values('--raw')].some(({ text }) => /(?:^|[,/])secrets?(?:$|[,/.?])/i.test(text));

function get(use: Use): Does {
  if (namesSecrets(use)) return SHOWS_SECRET;
  return use.has('--filename', '--kustomize', '--raw') ? fetches('reads objects that may be secrets') : READS;
}

function change(use: Use): Does {
  if (namesSecrets(use)) use.add(HANDLES_SECRETS);
  if (/^(?:(?:cluster)?role(?:binding)?|serviceaccount|sa|token)\b/.test(use.operands[0]?.text ?? ''))
    use.add(CHANGES_ACCESS);
  return CHANGES;
}

export const CLUSTERS: readonly Program[] = [
  {
    names: 'kubectl oc',
    flags: '-A|--all-namespaces --insecure-skip-tls-verify',
    options: {
      '-n|--namespace --context --cluster --user --kubeconfig -s|--server --token --as --as-group --request-timeout -v -o|--output -l|--selector -c|--container':
        'text',
      '-f|--filename -k|--kustomize': 'read',
    },
    when: { '-s|--server --token --as --kubeconfig': OTHER_CLUSTER },
    subcommands: {
      'get describe': { takes: '--raw', judge: get },
      'logs top explain events version cluster-info api-resources api-versions diff wait': {
        does: READS,
        flags: '-f',
      },
      kustomize: {
        does: EVERYDAY,
        when: { '--enable-exec --enable-alpha-plugins --helm-command': NAMES_PROGRAM },
      },
      'apply create replace patch edit set label annotate scale autoscale expose taint cordon uncordon': {
        when: { '--prune --force': REMOVES },
        instead: DRY_RUN,
        judge: change,
      },
      'delete drain': { does: DELETES, instead: DRY_RUN },
      rollout: { subcommands: { 'status history': READS, '*': CHANGES } },
      'exec run debug rsh': {
        does: publishes('runs a command in a cluster'),
        flags: '-i|--stdin -t|--tty -q --rm',
        takes: '--image --restart --env',
        wraps: { after: 1, remote: true },
      },
      cp: { does: publishes('copies files to or from a cluster'), operands: 'search', last: 'write' },
      auth: { subcommands: { 'can-i whoami': READS, reconcile: [CHANGES, CHANGES_ACCESS] } },
      'certificate login': CHANGES_ACCESS,
      config: {
        subcommands: {
          'current-context get-contexts get-clusters': EVERYDAY,
          view: { does: EVERYDAY, when: { '--raw --flatten': SHOWS_SECRET } },
          'set-credentials': CHANGES_LOGIN,
          '*': CHANGES_SETTINGS,
        },
      },
    },
    examples: {
      everyday: [
        'kubectl -n prod get pods -o wide',
        'kubectl logs -f web',
        'kubectl apply -f a.yml --dry-run=client',
      ],
      'publish.external': ['kubectl apply -f a.yml --dry-run=none', 'kubectl rollout restart deploy/web'],
      'publish.external write.destructive': [
        'kubectl -n prod delete pod web',
        'kubectl exec db -- dropdb app',
      ],
      'access.grant': ['kubectl get pods,secrets -o yaml', 'kubectl config view --raw'],
    },
  },
  {
    names: 'minikube microk8s k3s kind k3d',
    does: unusual('changes a cluster on this machine'),
    subcommands: { 'delete reset': REMOVES },
    wraps: {},
    examples: {
      'publish.external': ['microk8s kubectl apply -f a.yml'],
      'write.destructive': ['kind delete cluster'],
    },
  },
  {
    names: 'helm helmfile',
    options: {
      '-n|--namespace --kube-context --kubeconfig --set -e|--environment': 'text',
      '-f|--values': 'read',
    },
    takes: '--post-renderer --kube-apiserver',
    when: { '--post-renderer': NAMES_PROGRAM, '--kube-apiserver --kubeconfig': OTHER_CLUSTER },
    subcommands: {
      'lint template package create version env': {
        does: EVERYDAY,
        options: { '--output-dir -d|--destination': 'write' },
      },
      'list ls status history show search diff': READS,
      'dependency dep': INSTALLS_LISTED,
      get: SHOWS_SECRET,
      'install upgrade rollback test apply sync': { does: CHANGES, instead: DRY_RUN },
      'uninstall un delete del destroy': { does: DELETES, instead: DRY_RUN },
      push: PUBLISHES_PACKAGE,
      pull: fetches('downloads a chart'),
      repo: { subcommands: { 'list ls': EVERYDAY, 'update up': READS, '*': CHANGES_SETTINGS } },
      registry: CHANGES_LOGIN,
      plugin: INSTALLS_OUTSIDE,
    },
    examples: {
      everyday: ['helm lint chart', 'helm template web ./chart -f values.yaml', 'helm list -A'],
      'publish.external': ['helm upgrade --install web ./chart'],
      'publish.external write.destructive': ['helm -n prod uninstall web'],
    },
  },
];
