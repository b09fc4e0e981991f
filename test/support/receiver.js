// The far end of reminder channels, on loopback.
const assert = require('node:assert/strict');
const { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { createServer } = require('node:http');
const { buffer } = require('node:stream/consumers');
const { eventually } = require('./eventually');

async function startReceiver() {
  const mailboxes = new Map();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, origin);
    const { requests, replies } = mailboxes.get(url.pathname.split('/')[1]);
    const body = await buffer(request).catch(() => undefined);
    if (!body) return;
    requests.push({ url, headers: request.headers, body, at: Date.now() });
    const reply = (replies.length > 1 ? replies.shift() : replies[0]) ?? {};
    if (reply.hangUp) return response.destroy();
    if (reply.hold) await reply.hold;
    response.writeHead(reply.status ?? 200, reply.headers).end(JSON.stringify(reply.json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** An address of its own. It gives these replies in turn, and then stays with the last. */
    mailbox(...replies) {
      const [name, requests] = [randomUUID(), []];
      mailboxes.set(name, { requests, replies });
      const received = (count) =>
        eventually(() => {
          assert.equal(requests.length, count);
          return requests;
        });
      return { url: `${origin}/${name}`, requests, received };
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** A browser's side of Web Push, written from RFC 8291 so that it shares no code with the sender. */
function pushSubscriber(endpoint) {
  const own = createECDH('prime256v1');
  const [ownKey, auth] = [own.generateKeys(), randomBytes(16)];
  const derive = (secret, salt, info, bytes) =>
    Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));

  function decrypt(message) {
    const salt = message.subarray(0, 16);
    const keyEnd = 21 + message[20];
    const senderKey = message.subarray(21, keyEnd);
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, senderKey]);
    const secret = derive(own.computeSecret(senderKey), auth, info, 32);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    ).setAuthTag(message.subarray(-16));
    const padded = Buffer.concat([cipher.update(message.subarray(keyEnd, -16)), cipher.final()]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)));
  }

  const keys = { p256dh: ownKey.toString('base64url'), auth: auth.toString('base64url') };
  return { subscription: { endpoint, expirationTime: null, keys }, decrypt };
}

module.exports = { pushSubscriber, startReceiver };
