import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startProduct } from '#test/support/product';
import { allFramesOf, framesOf, shownText } from '#test/support/student';
import { startModel } from '#test/support/test-model';
import { Child } from '../../deploy/local/child';
import { freePort, isListening } from '../../deploy/local/ports';

const REPLY = 'The first words arrive long before the last ones do.';

/** nginx as it comes, buffering and all, but quicker to drop a silent upstream. */
const configOf = (folder, port, upstream) => `
  daemon off; master_process off; pid ${folder}/nginx.pid; events {}
  http {
    access_log off;
    ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder};`).join(' ')}
    server { listen 127.0.0.1:${port}; location / { proxy_pass ${upstream}; proxy_read_timeout 8s; } }
  }`;

let model, product, nginx, student;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct(model.settings, { cluster: false });
  const [port, config] = [await freePort(), join(product.folder, 'nginx.conf')];
  writeFileSync(config, configOf(product.folder, port, product.origin));
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  nginx = await new Child({
    name: 'nginx',
    command: 'nginx',
    args: ['-e', 'stderr', '-c', config],
    env,
    isReady: () => isListening(port),
  }).start();
  student = (await product.signUp()).through(`http://127.0.0.1:${port}`);
});
afterAll(async () => {
  model.stop();
  await Promise.all([nginx?.kill(), product.stop()]);
});

it('passes frames on at once, and outlasts a silent model', async () => {
  let release;
  // The reply ends only once its first words have come through.
  model.script = [{ text: REPLY, delayMs: 10_000, hold: new Promise((go) => (release = go)) }];
  const frames = [];
  for await (const frame of framesOf(
    await student.send('POST', '/agent/chat', { message: 'Hello' }),
  )) {
    frames.push(frame);
    if (shownText(frames)) release();
  }
  expect(shownText(frames)).toBe(REPLY);
});

it('closes the stream on SIGTERM, and the run goes on after the restart', async () => {
  model.script = [{ text: 'Cut off', hold: new Promise(() => {}) }, { text: REPLY }];
  const response = await student.send('POST', '/agent/chat', { message: 'Hello' });
  const [gateway, seen] = [product.processOf('gateway'), []];
  let stopped;
  try {
    for await (const frame of framesOf(response)) {
      seen.push(frame);
      if (shownText(seen)) stopped ??= gateway.stop();
    }
  } catch {
    // The connection is broken off, which tells a client to resume.
  }
  await stopped;
  expect(seen.at(-1).data).not.toBe('[DONE]');

  await gateway.start();
  const path = `/agent/stream?conversation_id=${response.headers.get('x-conversation-id')}`;
  const rest = await allFramesOf(
    await student.send('GET', path, undefined, { headers: { 'last-event-id': seen.at(-1).id } }),
  );
  expect(shownText([...seen, ...rest])).toBe(REPLY);
});
