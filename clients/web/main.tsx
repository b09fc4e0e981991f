import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { CrashBoundary } from './app/crash-boundary';
import { keepOfflineCopy } from './data/offline-copy';
import { queryClient } from './data/queries';

keepOfflineCopy();

createRoot(document.getElementById('root') ?? document.body).render(
  <CrashBoundary>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </CrashBoundary>,
);

// Browsers offer service workers only over HTTPS and on localhost. The app works without one.
if ('serviceWorker' in navigator) {
  navigator.serviceWorker.register('/service-worker.js').catch(console.warn);
}
