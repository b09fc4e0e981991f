import type { DataOf } from '#client/routes';
import { api } from '../../data/api';
import { keptStore } from '../../data/store';
import { t } from '../../i18n/i18n';

export type Channel = DataOf<'get', '/reminders/channels'>['channels'][number];

/** Which channel leads to this browser. The server never shows a channel's address again. */
const ownChannel = keptStore<string>(localStorage, 'push-channel', '');
const markOf = ({ id, created_at }: Channel): string => `${id} ${Date.parse(created_at)}`;

export const isThisBrowser = (channel: Channel): boolean => ownChannel.get() === markOf(channel);

/** Browsers offer it only over HTTPS and on localhost; an iPhone only to an installed app. */
export const canPush = (): boolean => 'serviceWorker' in navigator && 'PushManager' in window;

function nameOfBrowser(): string {
  const names = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
  const systems = {
    Android: 'Android',
    iPhone: 'iPhone',
    iPad: 'iPad',
    Mac: 'Mac',
    Windows: 'Windows',
    Linux: 'Linux',
  };
  const firstIn = (table: Record<string, string>): string[] =>
    Object.entries(table)
      .filter(([token]) => navigator.userAgent.includes(token))
      .map(([, name]) => name)
      .slice(0, 1);
  return [...firstIn(names), ...firstIn(systems)].join(', ') || t('Browser');
}

async function subscribe(publicKey: string): Promise<PushSubscription> {
  const worker = await navigator.serviceWorker.getRegistration();
  if (!worker?.active)
    throw new Error(t('This browser is not ready for notifications. Reload and try again.'));
  // An older subscription may be for another key, or carry another account's reminders.
  await (await worker.pushManager.getSubscription())?.unsubscribe();
  try {
    return await worker.pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: publicKey,
    });
  } catch (cause) {
    throw new Error(
      t(
        "This browser's push service cannot be reached. An ntfy or webhook channel works without it.",
      ),
      { cause },
    );
  }
}

export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(
      t("Notifications are blocked. Allow them in the browser's settings for this site."),
    );
  }
  await turnPushOff();
  const { public_key } = await api.get('/reminders/push-key');
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = (
    await subscribe(public_key)
  ).toJSON();
  const subscription = { endpoint, keys: { p256dh, auth } };
  ownChannel.set(
    markOf(
      await api.post('/reminders/channels', { kind: 'push', name: nameOfBrowser(), subscription }),
    ),
  );
}

export async function turnPushOff(): Promise<void> {
  if (!canPush() || !ownChannel.get()) return;
  const worker = await navigator.serviceWorker.getRegistration();
  await (await worker?.pushManager.getSubscription())?.unsubscribe();
  const own = (await api.get('/reminders/channels')).channels.find(isThisBrowser);
  if (own) await api.delete('/reminders/channels', { id: own.id });
  ownChannel.set('');
}
