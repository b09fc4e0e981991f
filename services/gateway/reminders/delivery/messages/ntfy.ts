import { Refusal } from '#contracts/refusal';
import type { NtfyTarget } from '#contracts/reminders/delivery';
import { JSON_HEADERS, type Message, type Notice } from './message';

export function splitTopic(address: string): { server: string; topic: string } {
  const url = new URL(address);
  const [, base, topic] = /^(.*\/)([\w-]{1,64})\/?$/.exec(url.pathname) ?? [];
  if (!base || !topic) {
    throw new Refusal(
      'invalid-input',
      'url: it must end in a topic, like https://ntfy.sh/my-topic.',
    ).because({ code: 'no-ntfy-topic' });
  }
  url.pathname = base;
  return { server: url.href, topic };
}

/** Published as JSON, which keeps the user's text out of the headers. */
export function ntfyMessage({ url, token }: NtfyTarget, { title, body }: Notice): Message {
  const { server, topic } = splitTopic(url);
  return {
    url: server,
    headers: { ...JSON_HEADERS, ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ topic, title, message: body, tags: ['alarm_clock'] }),
  };
}
