import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { createInbox } from './inbox.ts';

const derive = (key: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', key, salt, info, length));

/** A browser's half of RFC 8291. It shares no code with the library that encrypts. */
function makeBrowser() {
  const ecdh = createECDH('prime256v1');
  const [publicKey, auth] = [ecdh.generateKeys(), randomBytes(16)];
  function decrypt(body: Buffer): string {
    const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
    const secret = derive(ecdh.computeSecret(senderKey), auth, info, 32);
    const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
    const decipher = createDecipheriv(
      'aes-128-gcm',
      key,
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    );
    decipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([decipher.update(record.subarray(0, -16)), decipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
  return { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url'), decrypt };
}

interface ReceivedPush {
  headers: IncomingHttpHeaders;
  encrypted: Buffer;
  text: string;
}

/** A push service on loopback with one subscription, whose messages it decrypts. Set `status` to make it refuse. */
export async function startPushService() {
  const { decrypt, ...keys } = makeBrowser();
  const inbox = createInbox<ReceivedPush>();
  const server = createServer((request, response) => {
    const receive = async () => {
      const encrypted = await buffer(request);
      inbox.add({ headers: request.headers, encrypted, text: decrypt(encrypted) });
      response.writeHead(service.status).end();
    };
    receive().catch(() => response.writeHead(400).end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${randomUUID()}`;
  const service = {
    status: 201,
    subscription: { endpoint, ...keys },
    pushes: inbox.items,
    next: inbox.next,
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return service;
}
