import { createHmac, randomBytes } from 'node:crypto';
import { z } from 'zod';
import type { WebhookTarget } from '#contracts/reminders/delivery';
import { JSON_HEADERS, type Message, type Notice } from './message';

/** Standard Webhooks writes a key as this prefix and base64. */
const KEY_PREFIX = 'whsec_';
const KEY_BYTES = 32;
const MAX_REASON_LENGTH = 200;

/** The codes by which each bot says that it is busy or that its rate limit is reached. */
const BUSY_CODES = {
  Feishu: [9499, 11232],
  DingTalk: [-1, 130101, 410100, 660026],
  WeCom: [-1, 45009],
};

const botReply = z.union([
  z.object({ code: z.number(), msg: z.string().default('') }),
  z
    .object({ errcode: z.number(), errmsg: z.string().default('') })
    .transform(({ errcode, errmsg }) => ({ code: errcode, msg: errmsg })),
]);

type Format = (target: WebhookTarget, notice: Notice, now: Date) => Message;

export const newSigningSecret = (): string =>
  KEY_PREFIX + randomBytes(KEY_BYTES).toString('base64');

const hmac = (key: string | Buffer, text: string): string =>
  createHmac('sha256', key).update(text).digest('base64');

const secondsOf = (now: Date): string => String(Math.floor(now.getTime() / 1000));

/** Bots read tags even in plain text, and an imported title must not call a whole group. */
const botText = ({ title, body }: Notice): string =>
  `[Termwise] ${title}\n${body}`.replace(/<(?=[a-z@/])/gi, '＜');

function jsonOrNothing(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toBot(bot: keyof typeof BUSY_CODES, url: string, body: object): Message {
  const failureIn: Message['failureIn'] = (reply) => {
    const { code = 0, msg = '' } = botReply.safeParse(jsonOrNothing(reply)).data ?? {};
    if (code === 0) return undefined;
    return {
      error: `${bot} answered with error ${code}: ${msg.slice(0, MAX_REASON_LENGTH)}`,
      kind: BUSY_CODES[bot].includes(code) ? 'passing' : 'lasting',
    };
  };
  return { url, headers: JSON_HEADERS, body: JSON.stringify(body), failureIn };
}

const json: Format = ({ url, secret = '' }, notice, now) => {
  const { id, title, body: text, reminder, type = reminder ? 'reminder.due' : 'test' } = notice;
  const body = JSON.stringify({ type, title, text, reminder });
  const timestamp = secondsOf(now);
  const key = secret.startsWith(KEY_PREFIX)
    ? Buffer.from(secret.slice(KEY_PREFIX.length), 'base64')
    : secret;
  const headers = {
    ...JSON_HEADERS,
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${hmac(key, `${id}.${timestamp}.${body}`)}`,
  };
  return { url, headers, body };
};

const feishu: Format = ({ url, secret }, notice, now) => {
  const timestamp = secondsOf(now);
  // Feishu does use the time and the secret as the key, and signs nothing with it.
  const signature = secret && { timestamp, sign: hmac(`${timestamp}\n${secret}`, '') };
  return toBot('Feishu', url, {
    ...signature,
    msg_type: 'text',
    content: { text: botText(notice) },
  });
};

const dingtalk: Format = ({ url: address, secret }, notice, now) => {
  const url = new URL(address);
  if (secret) {
    const timestamp = String(now.getTime());
    url.searchParams.set('timestamp', timestamp);
    url.searchParams.set('sign', hmac(secret, `${timestamp}\n${secret}`));
  }
  return toBot('DingTalk', url.href, { msgtype: 'text', text: { content: botText(notice) } });
};

const wecom: Format = ({ url }, notice) =>
  toBot('WeCom', url, { msgtype: 'text', text: { content: botText(notice) } });

export const webhookMessage: Format = (target, notice, now) =>
  ({ json, feishu, dingtalk, wecom })[target.format](target, notice, now);
