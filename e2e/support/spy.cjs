// Loaded into Electron's main process before the app, to copy all that goes to the renderer.
const { app, ipcMain } = module.require('electron');

const sent = (globalThis.sentToRenderer = []);

const handle = ipcMain.handle.bind(ipcMain);
ipcMain.handle = (channel, handler) =>
  handle(channel, async (...args) => {
    const reply = await handler(...args);
    sent.push(JSON.stringify(reply));
    return reply;
  });

app.on('web-contents-created', (_event, contents) => {
  const send = contents.send.bind(contents);
  contents.send = (channel, ...args) => {
    sent.push(JSON.stringify(args));
    send(channel, ...args);
  };
});
