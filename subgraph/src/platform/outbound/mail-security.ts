import ipaddr from 'ipaddr.js';

/** The port on which mail servers expect TLS from the first byte. */
export const TLS_PORT = 465;

/** Whether traffic to a host name or an address stays on this machine. */
export function isThisMachine(host: string | undefined = ''): boolean {
  const bare = host.replace(/^\[|\]$/g, '').toLowerCase();
  return bare === 'localhost' || (ipaddr.isValid(bare) && ipaddr.process(bare).range() === 'loopback');
}

/** A Nodemailer URL that uses TLS on its port, and sends no login unencrypted to another machine. */
export function securedMailUrl(address: string): URL {
  const server = new URL(address);
  const { searchParams: options } = server;
  if (Number(server.port) === TLS_PORT && !options.has('secure')) options.set('secure', 'true');
  if ((server.username || server.password) && !isThisMachine(server.hostname)) {
    options.set('requireTLS', 'true');
    options.delete('ignoreTLS');
    options.delete('opportunisticTLS');
  }
  return server;
}
