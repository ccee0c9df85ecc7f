import { app, session } from 'electron';

/** The window shows one bundled page. It may go nowhere, open nothing and ask for nothing. */
export function lockDown(devServer: string | undefined): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event, url) => {
      // The development server reloads the page by navigating to it.
      if (!devServer || url !== contents.getURL()) event.preventDefault();
    });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // Chromium would otherwise fetch dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
  if (devServer) return;
  const network = { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] };
  defaultSession.webRequest.onBeforeRequest(network, (_request, answer) =>
    answer({ cancel: true }),
  );
}
