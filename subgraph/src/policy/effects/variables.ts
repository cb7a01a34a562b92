import type { Effect } from './parts.ts';
import { isWithin } from './places.ts';
import { unusual, type Arg } from './program.ts';

/** Variables through which a program finds other programs, code, settings or servers. */
const STEERING = new RegExp(
  [
    '^(?:ENV|IFS|HOME|SHELL|PS[0-4]|PWD|OLDPWD|TMPDIR|ZDOTDIR|GLOBIGNORE|VISUAL|BROWSER|CC|CXX|CPP|LD|AR|MAKE|MAKEFILES|RUSTC|RUSTDOC|GOROOT|GOBIN|GOENV|GOTOOLCHAIN|GEMRC|VIRTUAL_ENV|HUSKY|LEFTHOOK|SKIP)$',
    '^(?:LD|DYLD|BASH|GIT|SSH|SUDO|XDG|DOCKER|PIP|UV|YARN|BUNDLE|CARGO|RUSTUP|COREPACK|TF_CLI|PYTEST|npm_config|NPM_CONFIG)_',
    '^(?:PYTHON|PERL|RUBY|LESS)',
    '(?:PATH|PAGER|EDITOR|OPTIONS|OPTS|FLAGS|ASKPASS|PROXY|_proxy|_HOME|_WRAPPER|_COMMAND|_CMD|_REGISTRY|_ENDPOINT_URL|GH_HOST)$',
    'CONFIG',
  ].join('|'),
);

/** Common settings of those variables that change nothing about which code runs. */
const HARMLESS = new RegExp(
  `^(?:${[
    String.raw`\w*(?:PAGER|EDITOR)=(?:cat|true|:|)`,
    String.raw`GIT_(?:AUTHOR|COMMITTER)_\w+=.*|IFS=|GIT_TERMINAL_PROMPT=0|DOCKER_BUILDKIT=\d`,
    String.raw`NODE_OPTIONS=(?: ?--(?:max[-_]old[-_]space[-_]size=\d+|experimental-vm-modules|no-warnings|enable-source-maps))*`,
    String.raw`PYTHON(?:UNBUFFERED|DONTWRITEBYTECODE|HASHSEED|UTF8|IOENCODING|FAULTHANDLER)=[\w-]*`,
    String.raw`(?:PYTHON|NODE_)PATH=(?!.*(?:\.\.|:/))[\w.][\w./:-]*`,
    String.raw`CARGO_(?:TERM_COLOR|INCREMENTAL)=\w*|RUST(?:DOC)?FLAGS=-D ?warnings|C(?:XX)?FLAGS=(?: ?-(?:O\w?|g|W[\w-]+(?![\w-])))*|GOFLAGS=-mod=\w+`,
  ].join('|')})$`,
);

export function changesWhatRuns(name: string, { text, hidden }: Arg, project = '.'): boolean {
  if (!STEERING.test(name)) return false;
  const value = project !== '.' && isWithin(text, project) ? `.${text.slice(project.length)}` : text;
  return hidden === true || project === '/' || !HARMLESS.test(`${name}=${value}`);
}

const ASSIGNMENT = /^([A-Za-z_]\w*)\+?=/;

export function splitAssignment(word: Arg): [name: string, value: Arg] | null {
  const found = ASSIGNMENT.exec(word.text);
  return found && [found[1]!, { ...word, text: word.text.slice(found[0].length) }];
}

export const steering = (name: string): Effect => unusual(`sets ${name}, which changes what runs`);

export const isSecretName = (name: string): boolean =>
  /TOKEN(?!S)|SECRET|PASSW(?:OR)?D|CREDENTIAL|(?:^|_)(?:API_?KEY|KEY|PASS|PAT|AUTH|DSN)(?:_|$)|(?:DATABASE|DB|REDIS|MONGO\w{0,3})_UR[LI]/i.test(
    name,
  );

/** The variable with a secret's name that a word expands, if there is one. */
export function secretIn({ text, hidden }: Arg): string | undefined {
  if (!hidden) return undefined;
  return [...text.matchAll(/\$\{?(\w+)/g)].map(([, name]) => name!).find(isSecretName);
}

/** Bash runs a substitution in an array's subscript whenever it takes the text for a number or a name. */
export const hidesSubstitution = ({ text, hidden }: Arg): boolean =>
  !hidden && /\w\[/.test(text) && /\$\(|`/.test(text);

/** The variables that a script has set. Changes are logged, so that a subshell or a branch can undo them. */
export class Variables {
  /** Null stands for a value that was set, and cannot be told. */
  private readonly values = new Map<string, Arg | null>();
  private readonly log: [name: string, before: Arg | null | undefined][] = [];

  get(name: string): Arg | null | undefined {
    return this.values.get(name);
  }

  set(name: string, value: Arg | null): void {
    this.log.push([name, this.values.get(name)]);
    this.values.set(name, value);
  }

  mark(): number {
    return this.log.length;
  }

  undoSince(mark: number): void {
    for (const [name, before] of this.log.splice(mark).reverse()) {
      if (before === undefined) this.values.delete(name);
      else this.values.set(name, before);
    }
  }

  /** Forgets what may or may not have been set. Says whether any of it had a known value before. */
  forgetSince(mark: number): boolean {
    const first = new Map(this.log.slice(mark).reverse());
    for (const name of first.keys()) this.values.set(name, null);
    return [...first.values()].some(Boolean);
  }
}
