// Loaded into Electron before an app: prints a line once its first button has been drawn.
/** @type {typeof import('electron')} */
const { app } = module.require('electron');

const DRAWN = `new Promise((resolve) => {
  const look = () =>
    document.querySelector('main button')
      ? requestAnimationFrame(() => setTimeout(resolve))
      : setTimeout(look, 2);
  look();
})`;

app.on('web-contents-created', (_event, contents) => {
  contents.once('dom-ready', async () => {
    await contents.executeJavaScript(DRAWN);
    console.log('first screen');
    app.quit();
  });
});
