import {
  administers,
  destroys,
  EVERYDAY,
  fetches,
  publishes,
  unusual,
  type Program,
  type Usage,
  type Use,
} from '../program.ts';
import { CHANGES_LOGIN, CHANGES_SETTINGS, HANDLES_SECRETS } from './common.ts';

const PUSHES = publishes('pushes an image');
const REMOVES = destroys('deletes containers, images or volumes');
const STARTS_OR_STOPS = unusual('starts or stops containers');
const REACHES_HOST = administers('gives a container the run of this machine');
const LOOKS = 'ps ls list images logs inspect top stats port diff history events version info df show';

/** A container can do to a mounted folder whatever it likes. */
function mounts(use: Use): void {
  for (const mount of use.values('--volume', '--mount')) {
    const source = /(?:^|,)(?:source|src)=([^,]*)/.exec(mount.text)?.[1] ?? mount.text.split(':')[0]!;
    if (!/^[/.~$`]/.test(source)) continue;
    use.touch({ ...mount, text: source }, 'search');
    if (!/[:,](?:ro|readonly)\b/.test(mount.text) || source.endsWith('.sock'))
      use.touch({ ...mount, text: source }, 'write');
  }
  const [entry] = use.values('--entrypoint');
  if (entry) use.run([entry, ...use.operands.slice(1)], { remote: true });
}

const RUNS_INSIDE: Usage = {
  does: unusual('runs a command in a container'),
  flags: '-i|--interactive -t|--tty -d|--detach -T --rm --init',
  options: {
    [`-v|--volume --mount -e|--env -p|--publish -w|--workdir -u|--user --name --network|--net --entrypoint --platform
    -l|--label -m|--memory --cpus --restart -h|--hostname --add-host --cap-add --cap-drop --device --pid --gpus
    --security-opt --shm-size --tmpfs --pull --ulimit --index`]: 'text',
    '--env-file': 'read',
  },
  when: { '--privileged --cap-add --device --pid': REACHES_HOST },
  operands: 'text',
  wraps: { after: 1, remote: true },
  judge: mounts,
};

const BUILD: Usage = {
  does: [EVERYDAY, fetches('pulls base images')],
  takes: '-o|--output',
  options: { '-t|--tag --build-arg --target --platform': 'text', '-f|--file': 'read' },
  when: {
    '--push': PUSHES,
    '--context --builder': unusual('builds on another engine'),
    '--ssh --secret --allow': HANDLES_SECRETS,
  },
  judge(use) {
    const outputs = use.values('--output');
    if (outputs.some(({ text }) => /registry|push=true/.test(text))) return PUSHES;
    const isForeign = [...use.operands, ...use.values('--file')].some(({ text }) => /^-$|:/.test(text));
    return isForeign || outputs.length > 0 ? unusual('builds from or to somewhere else') : undefined;
  },
};

const COPY: Usage = {
  does: unusual('copies files to or from a container'),
  operands: 'search',
  last: 'write',
};

const COMPOSE: Usage = {
  takes: '-p|--project-name --profile --progress --ansi --env-file',
  options: { '-f|--file': 'read', '--project-directory': 'folder' },
  subcommands: {
    [LOOKS]: { does: EVERYDAY, flags: '-f' },
    config: {
      does: unusual('prints settings that may hold secrets'),
      instead: { '-q|--quiet --services': EVERYDAY },
    },
    build: BUILD,
    'up start stop restart kill pause unpause create watch': STARTS_OR_STOPS,
    down: { does: STARTS_OR_STOPS, when: { '-v|--volumes --rmi': REMOVES } },
    rm: REMOVES,
    'run exec': RUNS_INSIDE,
    cp: COPY,
    pull: fetches('pulls images'),
    'push publish': PUSHES,
  },
};

const COMMANDS: Usage['subcommands'] = {
  [LOOKS]: { does: EVERYDAY, flags: '-c', operands: 'text' },
  'build bake': BUILD,
  'run create exec': RUNS_INSIDE,
  'start stop restart kill pause unpause': STARTS_OR_STOPS,
  'rm rmi remove prune reset': REMOVES,
  'pull search': fetches('pulls from a registry'),
  push: PUSHES,
  cp: COPY,
  'save export': { does: unusual('writes an image to a file'), options: { '-o|--output': 'write' } },
};

export const CONTAINERS: readonly Program[] = [
  {
    names: 'docker podman nerdctl buildah',
    does: EVERYDAY,
    takes: '-H|--host -c|--context --config -l|--log-level',
    when: { '-H|--host --config': unusual('uses another container engine') },
    subcommands: {
      ...COMMANDS,
      'container image volume network system builder buildx manifest pod': { subcommands: COMMANDS },
      compose: COMPOSE,
      'service stack swarm node': {
        subcommands: {
          [LOOKS]: EVERYDAY,
          'rm remove down leave': [publishes('changes a cluster'), REMOVES],
          '*': publishes('changes a cluster'),
        },
      },
      'context plugin machine': { subcommands: { [LOOKS]: EVERYDAY, '*': CHANGES_SETTINGS } },
      'login logout': CHANGES_LOGIN,
      secret: HANDLES_SECRETS,
    },
    examples: {
      everyday: [
        'docker ps -a',
        'docker build -t app .',
        'docker compose -f dev.yml logs -f web',
        'podman image ls',
      ],
      unusual: ['docker compose up -d', 'docker run --rm -v "$PWD":/app node npm test', 'docker exec web ls'],
      'publish.external': ['docker push a/b', 'docker exec -it ci git push'],
      'publish.external read.external': ['docker buildx build --push .'],
      'write.destructive': ['docker system prune -af', 'docker compose down -v', 'docker volume rm data'],
      'machine.admin': ['docker run --privileged alpine', 'docker run -v /var/run/docker.sock:/s alpine'],
      'access.grant machine.admin': ['docker run -v /:/host alpine'],
    },
  },
  {
    names: 'docker-compose podman-compose',
    ...COMPOSE,
    examples: { everyday: ['docker-compose ps'], 'write.destructive': ['docker-compose down --volumes'] },
  },
];
