import { randomBytes } from 'node:crypto';
import { closeSync, existsSync, openSync } from 'node:fs';
import { lchown, mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LaunchError } from '../launch-error.ts';
import { supervise, type Supervised } from '../programs/supervise.ts';
import { postgresAccount } from './account.ts';
import { postgresBinaries } from './binaries.ts';

const USER = 'handrail';
const LOCALE = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';

/** A private PostgreSQL's folder: `data/`, `password` and `postgres.log`. */
export class Cluster {
  /**
   * The folder as PostgreSQL sees it. A borrowed account may be unable to walk down to it (from /root,
   * say), so it goes in through a descriptor that root opened, and no parent's mode has to be loosened.
   */
  private readonly entrance: string;
  readonly logFile: string;

  constructor(
    readonly directory: string,
    private readonly account = postgresAccount(),
  ) {
    this.entrance = this.account && process.platform === 'linux' ? '/proc/self/fd/3' : directory;
    this.logFile = join(directory, 'postgres.log');
  }

  /** Where an upgrade builds the database in a newer version. */
  get successor(): Cluster {
    return new Cluster(join(this.directory, 'upgrading'), this.account);
  }

  exists(): boolean {
    return [this, this.successor].some(({ directory }) => existsSync(join(directory, 'data')));
  }

  /** The major version of PostgreSQL that made the data. */
  async version(): Promise<number> {
    return Number(await readFile(join(this.directory, 'data', 'PG_VERSION'), 'utf8'));
  }

  /** Call it only once the successor is complete and both have stopped. Returns where the old data is kept. */
  async replaceWithSuccessor(): Promise<string> {
    const kept = join(this.directory, `data-${await this.version()}-${Date.now()}`);
    await rename(join(this.directory, 'data'), kept);
    await this.adoptSuccessor();
    return kept;
  }

  /** Makes the database if there is none, in this version or else in whichever is installed. */
  async prepare(version?: number, onWaiting?: () => void): Promise<void> {
    await mkdir(this.directory, { recursive: true, mode: 0o700 });
    // The old data is moved only when its successor is complete, so this is an upgrade cut off at its last step.
    if (this.exists() && !existsSync(join(this.directory, 'data'))) await this.adoptSuccessor();
    // Any other successor was cut off earlier, and may be incomplete or out of date.
    await rm(this.successor.directory, { recursive: true, force: true, maxRetries: 10 });
    if (existsSync(join(this.directory, 'data'))) return this.handOver();
    // Made under another name, so an interrupted first start leaves nothing that looks like data.
    const unfinished = join(this.directory, 'unfinished');
    await rm(unfinished, { recursive: true, force: true });
    await writeFile(join(this.directory, 'password'), randomBytes(24).toString('hex'), { mode: 0o600 });
    await this.handOver();
    const initdb = await this.run(join(postgresBinaries(version), 'initdb'), [
      `--pgdata=${this.entrance}/unfinished`,
      `--pwfile=${this.entrance}/password`,
      `--username=${USER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${LOCALE}`,
    ]);
    onWaiting?.();
    if ((await initdb.exited) !== 0) throw await this.failure('could not be set up');
    await rename(unfinished, join(this.directory, 'data'));
  }

  async spawnServer(settings: Record<string, string | number>): Promise<Supervised> {
    const binaries = this.binariesFor(await this.version());
    const options = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
    return this.run(join(binaries, 'postgres'), ['-D', `${this.entrance}/data`, ...options]);
  }

  async url(port: number): Promise<string> {
    const password = (await readFile(join(this.directory, 'password'), 'utf8')).trim();
    return `postgres://${USER}:${password}@127.0.0.1:${port}/postgres`;
  }

  async failure(what: string): Promise<LaunchError> {
    const lines = (await readFile(this.logFile, 'utf8')).trim().split('\n');
    const cause = lines.findLast((line) => /FATAL|PANIC|error:/.test(line)) ?? lines.at(-1);
    return new LaunchError(`PostgreSQL ${what}: ${cause} (see ${this.logFile})`);
  }

  private binariesFor(version: number): string {
    try {
      return postgresBinaries(version);
    } catch (error) {
      if (!(error instanceof LaunchError)) throw error;
      throw new LaunchError(
        `The data in ${this.directory} opens only with the version that made it. ${error.message}\nOnce it is installed, \`handrail upgrade-database\` can move the data to a newer version.`,
      );
    }
  }

  private async adoptSuccessor(): Promise<void> {
    await rename(join(this.successor.directory, 'data'), join(this.directory, 'data'));
    await rm(this.successor.directory, { recursive: true });
  }

  private async handOver(): Promise<void> {
    const { account, directory } = this;
    if (!account) return;
    const { uid } = await stat(join(directory, 'password'));
    if (uid === account.uid) return;
    if (uid !== 0 && uid !== 65_534) {
      throw new LaunchError(`${directory} belongs to user ${uid}. Start Handrail as that user, not as root.`);
    }
    for (const entry of ['.', ...(await readdir(directory, { recursive: true }))]) {
      await lchown(join(directory, entry), account.uid, account.gid);
    }
  }

  private async run(command: string, args: string[]): Promise<Supervised> {
    const log = openSync(this.logFile, 'w', 0o600);
    const folder = openSync(this.directory, 'r');
    try {
      return await supervise(command, args, {
        ...this.account,
        cwd: '/',
        // None of the caller's PG* variables or secrets.
        env: { PATH: process.env.PATH, LC_ALL: LOCALE, TZ: 'UTC' },
        stdio: ['ignore', log, log, folder],
      });
    } finally {
      closeSync(log);
      closeSync(folder);
    }
  }
}
