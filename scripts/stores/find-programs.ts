import { join } from 'node:path';
import { condaPrefix, requireProgram, which } from '../../cli/src/programs/index.ts';

/** The major versions of PostgreSQL between which the upgrade is tried. */
export const UPGRADE = { from: 15, to: 17 };

function find(name: string, { onCondaForge }: { onCondaForge: boolean }): string {
  const places = ['/usr/sbin', join(condaPrefix(name), 'bin'), join(condaPrefix(name), 'sbin')];
  return requireProgram({
    title: name,
    find: () => which(name, places),
    conda: onCondaForge ? { name, spec: name } : undefined,
    debian: name,
    homebrew: name,
    otherwise: `Install it so that ${name} is on the PATH.`,
  });
}

export const pgBouncerPath = () => find('pgbouncer', { onCondaForge: false });
export const nginxPath = () => find('nginx', { onCondaForge: true });
export const opensslPath = () => find('openssl', { onCondaForge: true });
