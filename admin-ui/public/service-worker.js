// This worker only shows pushes. It handles no request and caches nothing, so a page is never out of date.

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { id, title, body, path } = event.data.json();
  // The tag makes a second copy of a message replace the first. There are no buttons: deciding needs the page.
  const options = { body, tag: id, data: { path }, icon: '/icon-192.png', lang: 'en', dir: 'ltr' };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data.path));
});
