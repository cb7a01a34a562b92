import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lockData } from '../launcher/data-lock.ts';
import { Cluster } from '../postgres/cluster.ts';
import { startPrivatePostgres } from '../postgres/index.ts';

export const hasPrivateDatabase = (dataDirectory: string): boolean =>
  new Cluster(join(dataDirectory, 'postgres')).exists();

/** Runs the private PostgreSQL for one piece of work. One that was made for work that failed is removed. */
export async function withStoppedDatabase<T>(
  dataDirectory: string,
  work: (url: string) => Promise<T>,
): Promise<T> {
  const unlock = await lockData(dataDirectory);
  const directory = join(dataDirectory, 'postgres');
  const isNew = !existsSync(directory);
  try {
    const postgres = await startPrivatePostgres({ directory });
    try {
      return await work(postgres.url).finally(() => postgres.stop());
    } catch (error) {
      if (isNew) await rm(directory, { recursive: true });
      throw error;
    }
  } finally {
    await unlock();
  }
}
