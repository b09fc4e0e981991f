/* global BUILD */
// Keeps the app's own files for offline use, and shows pushed reminders. The build prepends BUILD.

const INBOX = '/#/reminders';

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(BUILD.version).then((cache) => cache.addAll(BUILD.files)));
});

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((version) => version !== BUILD.version);
  await Promise.all(older.map((version) => caches.delete(version)));
  await self.clients.claim();
}

self.addEventListener('activate', (event) => event.waitUntil(dropOlderBuilds()));

self.addEventListener('fetch', (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== 'GET' || !BUILD.files.includes(pathname)) return;
  const kept = () => caches.match(pathname, { ignoreVary: true });
  const fresh = fetch(event.request).then(
    async (response) => (response.ok ? response : ((await kept()) ?? response)),
    kept,
  );
  event.respondWith(fresh);
});

self.addEventListener('push', (event) => {
  const { title, body, tag } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, tag, icon: '/icon-192.png' }));
});

async function showApp() {
  const [open] = await self.clients.matchAll({ type: 'window' });
  if (!open) return self.clients.openWindow(INBOX);
  await open.focus();
  return open.navigate(INBOX);
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showApp());
});
