import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresAccount } from '../../cli/src/postgres/account.ts';
import { postgresBinaries } from '../../cli/src/postgres/binaries.ts';
import { redisPath } from '../../testing/src/programs.ts';
import { nginxPath, opensslPath, pgBouncerPath, UPGRADE } from './find-programs.ts';

/** Makes a throwaway authority, `ca.crt`, and `server.crt`, which it signs for localhost alone. */
function makeCertificates(folder: string): void {
  const make = (name: string, ...rest: string[]) => {
    const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`];
    const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '2', ...files, ...rest];
    execFileSync(opensslPath(), request, { cwd: folder, stdio: 'pipe' });
  };
  make('ca', '-subj', '/CN=Throwaway authority');
  const extensions = ['-addext', 'subjectAltName=DNS:localhost', '-addext', 'basicConstraints=CA:FALSE'];
  make('server', '-subj', '/CN=localhost', '-CA', 'ca.crt', '-CAkey', 'ca.key', ...extensions);
  // PostgreSQL takes only a key that is its own.
  chmodSync(folder, 0o755);
  const account = postgresAccount();
  if (account) chownSync(join(folder, 'server.key'), account.uid, account.gid);
}

/** Installs the programs here, so that two test files never do it at once. */
export default function setup() {
  for (const find of [pgBouncerPath, nginxPath, redisPath]) find();
  for (const version of [UPGRADE.from, UPGRADE.to]) postgresBinaries(version);
  const folder = mkdtempSync(join(tmpdir(), 'handrail-certificates-'));
  makeCertificates(folder);
  process.env.TEST_CERTIFICATES = folder;
  // The tests' own processes trust the authority. A Handrail that they start does so only when it is told to.
  process.env.NODE_EXTRA_CA_CERTS = join(folder, 'ca.crt');
  return () => rmSync(folder, { recursive: true });
}
