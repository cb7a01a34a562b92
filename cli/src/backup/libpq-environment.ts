import { X509Certificate } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket, type ConnectionOptions, type DetailedPeerCertificate } from 'node:tls';
import type pg from 'pg';

/** The root that Node trusted the server by, wherever Node found it. */
function trustedRootOf(socket: TLSSocket): string {
  const chain = new Set<DetailedPeerCertificate>();
  let link: DetailedPeerCertificate | undefined = socket.getPeerCertificate(true);
  for (; link && !chain.has(link); link = link.issuerCertificate) chain.add(link);
  return new X509Certificate([...chain].at(-1)!.raw).toString();
}

/**
 * libpq reads `sslmode` differently from Node's driver, and knows nothing of Node's certificate authorities. So it is
 * told to do what this connection did: the same checks, against the same root.
 */
function tlsOf(client: pg.Client) {
  const { stream } = client.connection;
  if (!(stream instanceof TLSSocket)) return null;
  const { cert, key, checkServerIdentity } = client.ssl as unknown as ConnectionOptions;
  const mode = !stream.authorized ? 'require' : checkServerIdentity ? 'verify-ca' : 'verify-full';
  const root = stream.authorized ? trustedRootOf(stream) : undefined;
  return { mode, files: { PGSSLROOTCERT: root, PGSSLCERT: cert, PGSSLKEY: key } };
}

/**
 * Reads an open connection, and returns what makes the environment in which one of PostgreSQL's programs connects as it
 * did. The connection travels in the environment, since any user of the machine can read a command line.
 */
export function libpqEnvironment(url: string, client: pg.Client) {
  const query = new URLSearchParams(url.split('?').slice(1).join('?'));
  const tls = tlsOf(client);
  const variables = {
    ...process.env,
    PGHOST: client.host,
    PGPORT: String(client.port),
    PGUSER: client.user,
    PGPASSWORD: client.password ?? undefined,
    PGDATABASE: client.database,
    PGOPTIONS: query.get('options') ?? process.env.PGOPTIONS,
    PGSSLMODE: tls?.mode ?? (query.get('sslmode') === 'disable' ? 'disable' : 'prefer'),
    // Node's driver ignores these two, and they would send a program to another server.
    PGHOSTADDR: undefined,
    PGSERVICE: undefined,
    LC_ALL: 'C',
    TZ: 'UTC',
  };

  return (): { env: NodeJS.ProcessEnv; remove: () => void } => {
    if (!tls) return { env: variables, remove: () => undefined };
    const env: NodeJS.ProcessEnv = { ...variables };
    const folder = mkdtempSync(join(tmpdir(), 'handrail-tls-'));
    for (const [name, pem] of Object.entries(tls.files)) {
      // A file that is not needed is named all the same, so that libpq does not take one from the home folder.
      env[name] = join(folder, name);
      if (typeof pem === 'string') writeFileSync(env[name], pem, { mode: 0o600 });
    }
    return { env, remove: () => rmSync(folder, { recursive: true, force: true }) };
  };
}
