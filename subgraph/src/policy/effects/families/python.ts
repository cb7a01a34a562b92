import { EVERYDAY, unusual, type Does, type Program, type Usage, type Use } from '../program.ts';
import {
  ADDS_PACKAGES,
  CHANGES_ACCESS,
  CHANGES_DATABASE,
  CHANGES_HOOKS,
  CHANGES_LOGIN,
  CHANGES_PACKAGES,
  CHANGES_SETTINGS,
  DELETES_DATA,
  fixesWith,
  INLINE_CODE,
  INSTALLS_LISTED,
  INSTALLS_OUTSIDE,
  LOOKS_UP,
  NAMES_PROGRAM,
  OTHER_REGISTRY,
  projectTools,
  PUBLISHES_PACKAGE,
  RUNS_PACKAGE,
  runsScriptOrProgram,
  runsTasks,
  SHOWS_SECRET,
  texts,
} from './common.ts';

const OTHER_INDEX = {
  '-i|--index-url --extra-index-url --index --default-index --find-links': OTHER_REGISTRY,
};

function pipInstall(use: Use): Does {
  const isProject = (text: string) => /^\.(?:$|\/|\[)/.test(text);
  const isListed =
    texts([...use.operands, ...use.values('-e')]).every(isProject) &&
    use.values('-r').every(({ text }) => !/:|^\/|^-$/.test(text));
  return isListed ? INSTALLS_LISTED : ADDS_PACKAGES;
}

const PIP: Usage = {
  does: EVERYDAY,
  flags: '-q|--quiet -v|--verbose -V --disable-pip-version-check --no-cache-dir',
  subcommands: {
    'install download wheel': {
      takes: '-e|--editable -i|--index-url --extra-index-url',
      options: { '-r|--requirement -c|--constraint': 'read', '-t|--target --prefix --root': 'write' },
      when: {
        ...OTHER_INDEX,
        '-f': OTHER_REGISTRY,
        '--user --system --break-system-packages': INSTALLS_OUTSIDE,
      },
      judge: pipInstall,
    },
    'sync compile': { does: INSTALLS_LISTED, when: { ...OTHER_INDEX, '--system': INSTALLS_OUTSIDE } },
    uninstall: CHANGES_PACKAGES,
    'list show freeze check tree inspect help': EVERYDAY,
    index: LOOKS_UP,
    config: { subcommands: { 'set unset edit': CHANGES_SETTINGS, 'list get debug': SHOWS_SECRET } },
  },
};

/** `uv run x.py` runs a file, and `uv run pytest` a program. */
const RUNS_IN_ENVIRONMENT: Usage = {
  flags: '-m|--module --frozen --locked --no-sync --all-extras --dev',
  takes: '--with --extra --group --package -p|--python -n|--name',
  when: { '--with': RUNS_PACKAGE },
  optionsFirst: true,
  operands: 'text',
  judge(use) {
    const first = use.operands[0]?.text ?? '-';
    if (first.includes('://')) return RUNS_PACKAGE;
    if (use.has('-m')) use.run([{ text: 'python' }, { text: '-m' }, ...use.operands]);
    else if (/\.py$|^-$/.test(first)) use.run([{ text: 'python' }, ...use.operands]);
    else if (use.program === 'hatch' || use.program === 'pdm') return runsScriptOrProgram(use);
    else use.run(use.operands);
    return EVERYDAY;
  },
};

const RUNS_A_TOOL: Usage = { does: RUNS_PACKAGE, takes: '--from --with --spec -p|--python', wraps: {} };
const TOOLS: Usage = {
  subcommands: { run: RUNS_A_TOOL, 'list dir find': EVERYDAY, '*': INSTALLS_OUTSIDE },
};

export const PYTHON: readonly Program[] = [
  {
    names: 'pip',
    ...PIP,
    examples: {
      everyday: ['pip install -r requirements.txt', 'python -m pip install -e ".[dev]"', 'pip3 list'],
      'read.external': ['pip install requests', 'pip install -r https://example.com/r.txt'],
      'machine.admin read.external': ['pip install --user black'],
    },
  },
  {
    names: 'uv poetry pdm pipenv hatch rye flit pixi',
    does: EVERYDAY,
    flags: '-q|--quiet -v|--verbose -V --offline --no-interaction',
    options: { '-C|--directory --project': 'folder' },
    takes: '-i|--index-url --extra-index-url --index --default-index --find-links',
    when: OTHER_INDEX,
    subcommands: {
      'sync install lock': {
        takes: '--extra -E|--extras -G|--group --with --without --only --package -p|--python',
        judge: (use) => (use.operands.length === 0 ? INSTALLS_LISTED : ADDS_PACKAGES),
      },
      'add update upgrade': ADDS_PACKAGES,
      'remove uninstall': CHANGES_PACKAGES,
      'build check show tree list graph export test fmt lint version requirements': {
        does: EVERYDAY,
        options: { '-o|--output|--output-file|--out-dir': 'write' },
        when: { '--publish': PUBLISHES_PACKAGE },
      },
      'init new venv': { does: EVERYDAY, takes: '-p|--python', operands: 'write' },
      env: { subcommands: { 'info list show': EVERYDAY } },
      run: RUNS_IN_ENVIRONMENT,
      pip: PIP,
      'tool python self global': TOOLS,
      publish: { does: PUBLISHES_PACKAGE, instead: { '--dry-run': EVERYDAY } },
      auth: CHANGES_LOGIN,
      config: {
        judge: (use) =>
          /token|basic|password/.test(use.operands[0]?.text ?? '') ? CHANGES_LOGIN : CHANGES_SETTINGS,
      },
    },
    examples: {
      everyday: ['uv sync --all-extras', 'uv run pytest -x', 'uv run main.py', 'poetry install --with dev'],
      unusual: ['uv run python -c "1"'],
      'read.external': ['uv add httpx', 'uv pip install httpx'],
      'publish.external': ['poetry publish --build', 'uv run twine upload dist/*'],
      'machine.admin': ['uv tool install ruff'],
      'access.grant': ['poetry config pypi-token.pypi x'],
    },
  },
  { names: 'uvx', ...RUNS_A_TOOL, examples: { 'read.external': ['uvx ruff check'] } },
  { names: 'pipx', ...TOOLS, examples: { 'machine.admin': ['pipx install black'] } },
  {
    names: 'conda mamba micromamba',
    subcommands: {
      'list info': EVERYDAY,
      run: RUNS_IN_ENVIRONMENT,
      env: { subcommands: { 'list export': EVERYDAY, '*': INSTALLS_OUTSIDE } },
      'install create update upgrade remove uninstall clean init config': INSTALLS_OUTSIDE,
    },
    examples: { everyday: ['conda run -n dev pytest'], 'machine.admin': ['conda install numpy'] },
  },
  projectTools(
    'pytest py.test',
    {
      everyday: [
        'python -m pytest -x -k "not slow" tests/test_deploy.py::test_push',
        'PYTHONPATH=$PWD/src pytest',
      ],
      unusual: ['pytest /tmp/a.py', 'pytest --base-url=https://example.com'],
    },
    { options: { '-k -m': 'text', '--junitxml|--junit-xml': 'write', '--basetemp': 'remove' } },
  ),
  projectTools(
    `mypy pyright basedpyright ty pyrefly flake8 pylint pycodestyle pydocstyle pyflakes bandit vulture yamllint
    sphinx-build pip-compile pip-audit deactivate`,
    { everyday: ['mypy --strict src', 'python -m build'] },
  ),
  projectTools(
    'black isort autopep8 yapf',
    { everyday: ['black .'], 'machine.admin': ['black ../x'] },
    { operands: 'write' },
  ),
  projectTools(
    'ruff',
    { everyday: ['ruff check --fix .', 'ruff format src'], 'machine.admin': ['ruff format /srv/x'] },
    { ...fixesWith('--fix'), subcommands: { format: { does: EVERYDAY, operands: 'write' } } },
  ),
  {
    names: 'coverage',
    does: EVERYDAY,
    subcommands: {
      'report html xml json lcov combine erase': EVERYDAY,
      run: { ...RUNS_IN_ENVIRONMENT, takes: '--source --include --omit --rcfile', flags: '-m -p -a' },
    },
    examples: { everyday: ['coverage run -m pytest && coverage report -m'] },
  },
  {
    names: 'tox nox invoke inv poe',
    takes: '-e|-s|--session',
    when: { '-x|--override': NAMES_PROGRAM },
    subcommands: { 'exec e': { does: NAMES_PROGRAM, wraps: {} } },
    judge: (use) =>
      runsTasks(use, [...use.values('-e'), ...use.operands.slice(0, use.beforeDashes ?? undefined)]),
    examples: { everyday: ['tox -e py312 -- tests/deploy'], 'publish.external': ['nox -s publish'] },
  },
  {
    names: 'twine maturin mkdocs',
    subcommands: { 'check build develop serve': EVERYDAY, 'upload publish gh-deploy': PUBLISHES_PACKAGE },
    examples: { everyday: ['twine check dist/*'], 'publish.external': ['python -m twine upload dist/*'] },
  },
  {
    names: 'setup.py',
    judge: (use) =>
      use.operands.some(({ text }) => /^(?:install|develop)$/.test(text)) ? INSTALLS_OUTSIDE : runsTasks(use),
    examples: {
      everyday: ['python setup.py build_ext --inplace'],
      'publish.external': ['python setup.py sdist upload'],
    },
  },
  {
    names: 'pre-commit lefthook prek',
    subcommands: { 'run validate-config': EVERYDAY, 'install uninstall autoupdate': CHANGES_HOOKS },
    examples: { everyday: ['pre-commit run --all-files'], 'access.grant': ['pre-commit uninstall'] },
  },
  {
    names: 'manage.py django-admin django',
    takes: '--settings',
    subcommands: {
      'test check makemigrations showmigrations sqlmigrate runserver startapp makemessages compilemessages collectstatic help':
        EVERYDAY,
      migrate: {
        instead: { '--plan --check': EVERYDAY },
        judge: (use) => (use.operands[1]?.text === 'zero' ? DELETES_DATA : CHANGES_DATABASE),
      },
      'flush reset_db reset_schema': DELETES_DATA,
      'shell shell_plus dbshell': INLINE_CODE,
      'createsuperuser changepassword': CHANGES_ACCESS,
      diffsettings: SHOWS_SECRET,
    },
    examples: {
      everyday: ['python manage.py test app', './manage.py makemigrations'],
      unusual: ['python manage.py migrate', 'python manage.py shell -c "1"'],
      'write.destructive': ['python manage.py flush --noinput', 'python manage.py migrate app zero'],
    },
  },
  {
    names: 'alembic',
    takes: '-c|--config -n|--name -x -m|--message',
    subcommands: {
      'revision history heads current show check branches merge': EVERYDAY,
      'upgrade stamp': CHANGES_DATABASE,
      downgrade: DELETES_DATA,
    },
    examples: { everyday: ['alembic revision -m "add"'], 'write.destructive': ['alembic downgrade base'] },
  },
  {
    names: 'uvicorn flask fastapi',
    takes: '--app --port --host',
    subcommands: {
      'run dev routes *:*': EVERYDAY,
      db: { subcommands: { downgrade: DELETES_DATA, '*': CHANGES_DATABASE } },
    },
    when: { '--host': unusual('opens a port to the network') },
    examples: { everyday: ['uvicorn app.main:app --reload'], 'write.destructive': ['flask db downgrade'] },
  },
];
