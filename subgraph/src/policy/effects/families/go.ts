import { EVERYDAY, type Does, type Program, type Use } from '../program.ts';
import {
  ADDS_PACKAGES,
  CHANGES_SETTINGS,
  fixesWith,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  NAMES_PROGRAM,
  projectTools,
  RUNS_PACKAGE,
  runsScript,
} from './common.ts';

function run(use: Use): Does {
  const [target] = use.operands;
  if (!target || /@|^[\w-]+\.[a-z]+\//.test(target.text)) return RUNS_PACKAGE;
  use.touch(target, 'run');
  return runsScript(use);
}

export const GO: readonly Program[] = [
  {
    names: 'go',
    wholeOptions: true,
    takes: '-exec -toolexec -vettool -tags -count -timeout',
    options: {
      '-C': 'folder',
      '-o -coverprofile -cpuprofile -memprofile': 'write',
      '-run -bench -f -ldflags': 'text',
    },
    always: (use) =>
      use.values('-ldflags').some(({ text }) => text.includes('-ext')) ? use.add(NAMES_PROGRAM) : undefined,
    when: { '-exec -toolexec -vettool -overlay': NAMES_PROGRAM },
    subcommands: {
      'build test vet fmt fix generate list doc version help work': EVERYDAY,
      run: { optionsFirst: true, judge: run },
      mod: {
        subcommands: { 'download tidy vendor': INSTALLS_LISTED, 'init verify graph why edit': EVERYDAY },
      },
      tool: { subcommands: { 'cover pprof trace nm objdump': EVERYDAY } },
      env: { does: EVERYDAY, when: { '-w -u': CHANGES_SETTINGS } },
      clean: { does: EVERYDAY, when: { '-modcache -i': INSTALLS_OUTSIDE } },
      get: ADDS_PACKAGES,
      install: INSTALLS_OUTSIDE,
    },
    examples: {
      everyday: [
        'go test -race -run TestPush ./...',
        'go build -o bin/app ./cmd/app',
        'go mod tidy',
        'go run .',
      ],
      unusual: ['go test -exec ./x ./...'],
      'read.external': ['go get example.com/x', 'go run example.com/x@latest'],
      'machine.admin': ['go install ./cmd/app', 'go env -w GOFLAGS=-x', 'go build -o /usr/local/bin/a'],
    },
  },
  projectTools(
    'gofmt gofumpt goimports golangci-lint staticcheck govulncheck gotestsum golint mockgen sqlc',
    { everyday: ['gofmt -l -w .', 'golangci-lint run ./...'] },
    { ...fixesWith('-w'), when: { '--raw-command --post-run-command': NAMES_PROGRAM } },
  ),
];
