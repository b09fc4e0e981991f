import { ECDH } from 'node:crypto';
import { Refusal } from '#contracts/refusal';
import type { PushTarget } from '#contracts/reminders/delivery';
import { notificationTag } from '#contracts/reminders/notification-tag';
import type { Message, Notice } from './message';

/** How long the push service keeps a message for a device that is off. */
const TTL_SECONDS = 86_400;
const UNCOMPRESSED_POINT_BYTES = 65;
const AUTH_BYTES = 16;

export interface PushSender {
  subject: string;
  publicKey: string;
  privateKey: string;
}

function isPublicKey(key: Buffer): boolean {
  try {
    ECDH.convertKey(key, 'prime256v1');
    return key.length === UNCOMPRESSED_POINT_BYTES;
  } catch {
    return false;
  }
}

export function checkPushKeys({ subscription: { keys } }: PushTarget): void {
  if (!isPublicKey(Buffer.from(keys.p256dh, 'base64url'))) {
    throw new Refusal('invalid-input', 'subscription.keys.p256dh: expected a P-256 public key.');
  }
  if (Buffer.from(keys.auth, 'base64url').length !== AUTH_BYTES) {
    throw new Refusal('invalid-input', `subscription.keys.auth: expected ${AUTH_BYTES} bytes.`);
  }
}

/** The library only encrypts and signs: sending through it would bypass the address guard. */
export async function pushMessage(
  { subscription: { endpoint, keys } }: PushTarget,
  { id, title, body, reminder }: Notice,
  { subject, publicKey, privateKey }: PushSender,
): Promise<Message> {
  const { encrypt, getVapidHeaders } = await import('web-push');
  const tag = reminder ? notificationTag(reminder) : id;
  const payload = JSON.stringify({ title, body, tag });
  const audience = new URL(endpoint).origin;
  return {
    url: endpoint,
    headers: {
      authorization: getVapidHeaders(audience, subject, publicKey, privateKey, 'aes128gcm')
        .Authorization,
      'content-type': 'application/octet-stream',
      'content-encoding': 'aes128gcm',
      ttl: String(TTL_SECONDS),
      urgency: 'high',
    },
    body: encrypt(keys.p256dh, keys.auth, payload, 'aes128gcm').cipherText,
  };
}
