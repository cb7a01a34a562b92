import { once } from 'node:events';
import { connect } from 'node:net';
import { useHandrail } from '@handrail/testing';
import { expect, onTestFinished, test } from 'vitest';

const handrail = useHandrail({ workers: 0 });

const HEAD = 'POST /graphql HTTP/1.1\r\nhost: handrail\r\ncontent-type: application/json\r\n';

test('shutting down ends connections that have sent no whole request, and still answers one that has', async () => {
  const replica = await handrail.startReplica();
  const idle = ['', HEAD, `${HEAD}content-length: 100\r\n\r\n{`].map((sent) => {
    const socket = connect(replica.port, '127.0.0.1').resume();
    onTestFinished(() => void socket.destroy());
    socket.write(sent);
    return once(socket, 'close');
  });
  const gate = Promise.all(idle);
  const { setup } = replica.services;
  const isNeeded = setup.isNeeded.bind(setup);
  // This request stays in flight until the idle connections are gone.
  const arrived = new Promise<void>((resolve) => {
    setup.isNeeded = () => {
      resolve();
      return gate.then(isNeeded);
    };
  });
  const answer = fetch(`${replica.url}/api/setup`);
  await arrived;

  await replica.close();
  expect(await (await answer).json()).toEqual({ needed: false });
});
