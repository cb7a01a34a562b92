import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer, type SMTPServerDataStream, type SMTPServerEnvelope } from 'smtp-server';
import { printable } from '../terminal.ts';

/** A real SMTP server on loopback that prints what it receives and passes nothing on. */
export async function startMailbox() {
  const host = '127.0.0.1';
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1_000,
    onData: (stream, { envelope }, done) => void show(stream, envelope).then(() => done(), done),
  });
  server.on('error', (error) => console.error(`The demo's mail server: ${error.message}`));
  const listener = server.listen(0, host);
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  return { host, port, close: () => new Promise<void>((resolve) => server.close(resolve)) };
}

async function show(stream: SMTPServerDataStream, envelope: SMTPServerEnvelope): Promise<void> {
  const { subject = '', text = '' } = await PostalMime.parse(await buffer(stream));
  const recipients = envelope.rcptTo.map(({ address }) => address).join(', ');
  const message = printable(`To: ${recipients}\nSubject: ${subject}\n\n${text.trimEnd()}`);
  console.log(`\n  ┌ Mail received\n${message.replace(/^/gm, '  │ ')}\n  └`);
}
