import { notificationTag } from '#contracts/reminders/notification-tag';
import { goTo } from '../app/route';
import { t } from '../i18n/i18n';
import { showToast } from '../ui/toasts';
import { detailsOf, type Reminder } from './reminder';

async function notifyDevice(reminder: Reminder): Promise<void> {
  if (
    !('serviceWorker' in navigator && 'Notification' in window) ||
    Notification.permission !== 'granted'
  )
    return;
  const worker = await navigator.serviceWorker.getRegistration();
  await worker?.showNotification(reminder.title, {
    body: detailsOf(reminder),
    tag: notificationTag(reminder),
    icon: '/icon-192.png',
  });
}

export function announce(reminder: Reminder): void {
  showToast(`${reminder.title} · ${detailsOf(reminder)}`, {
    tone: 'reminder',
    action: { label: t('Open the inbox'), run: () => goTo('reminders') },
  });
  if (!document.hasFocus()) notifyDevice(reminder).catch(console.warn);
}
