import { request as httpRequest } from 'node:http';
import { text } from 'node:stream/consumers';
import { listenForMcp } from '../src/mcp-upstream.ts';

/**
 * The suite can send no key, and calls tools and prompts by fixed names. This adds the key, and the connection's prefix
 * to those names. Answers go back untouched.
 */
export function startAdapter(gateway: string, key: string, prefix: string): Promise<string> {
  const prefixed = (name: string) => (name.startsWith('test_') ? prefix + name : name);
  return listenForMcp(async (request, response) => {
    const { 'content-length': _length, ...headers } = request.headers;
    let body = await text(request);
    if (body) {
      const message = JSON.parse(body);
      for (const named of [message.params, message.params?.ref])
        if (named?.name) named.name = prefixed(named.name);
      body = JSON.stringify(message);
    }
    if (headers['mcp-name']) headers['mcp-name'] = prefixed(String(headers['mcp-name']));
    // The adapter stands at the gateway's own address, as far as the suite can tell.
    if (headers.origin === `http://127.0.0.1:${request.socket.localPort}`) headers.origin = gateway;
    const options = { method: request.method, headers: { ...headers, authorization: `Bearer ${key}` } };
    const forwarded = httpRequest(`${gateway}/mcp`, options, (answer) => {
      response.writeHead(answer.statusCode!, answer.headers).flushHeaders();
      answer.on('error', () => response.destroy()).pipe(response);
    });
    response.once('close', () => response.writableFinished || forwarded.destroy());
    forwarded.on('error', () => response.destroy()).end(body);
  });
}
