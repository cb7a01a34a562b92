import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Provider as UrqlProvider } from 'urql';
import { client } from './api/client.ts';
import { LanguageProvider } from './i18n/language.tsx';
import { Toasts } from './kit/toast.tsx';
import { registerServiceWorker } from './record/notifications/this-browser.ts';
import { router } from './router.ts';
import { applyTheme } from './shell/theme.ts';
import './styles.css';

applyTheme();
registerServiceWorker();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <LanguageProvider>
      <UrqlProvider value={client}>
        <RouterProvider router={router} />
        <Toasts />
      </UrqlProvider>
    </LanguageProvider>
  </StrictMode>,
);
