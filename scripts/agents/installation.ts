import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { signIn, type SignedIn } from '../../testing/src/callers.ts';
import { Program } from './program.ts';

export const HANDRAIL = [process.execPath, resolve(import.meta.dirname, '../../dist/handrail.js')];

const OWNER = { email: 'owner@example.com', password: 'a long test password' };

/** A real `handrail start`. Nothing else is in the sandbox's network, so it has its default address. */
export class Installation {
  owner!: SignedIn;
  #server: Program | undefined;

  constructor(private readonly folder: string) {
    mkdirSync(folder);
  }

  async start(): Promise<void> {
    const { PATH, HOME } = process.env;
    const env = { PATH, HOME, HANDRAIL_OWNER_EMAIL: OWNER.email, HANDRAIL_OWNER_PASSWORD: OWNER.password };
    const log = join(this.folder, 'output.log');
    this.#server = new Program([...HANDRAIL, 'start'], { cwd: this.folder, env, log });
    const url = await this.#server.printed(/(?<=running at )\S+(?=\s)/);
    this.owner ??= await signIn(url, OWNER);
  }

  async stop(): Promise<void> {
    await this.#server?.stop();
  }
}
