import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuAction } from '../../../common/api';

const SEPARATOR: Item = { type: 'separator' };

export function installMenu(act: (action: MenuAction) => void, showLog: () => void): void {
  const isMac = process.platform === 'darwin';
  const item = (label: string, action: MenuAction, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => act(action),
  });
  const settings = item('Settings…', 'settings', 'CmdOrCtrl+,');
  const about = item('About Funkit Battleships', 'about');

  const macAppMenu: Item = {
    label: app.name,
    submenu: [
      about,
      SEPARATOR,
      settings,
      SEPARATOR,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      SEPARATOR,
      { role: 'quit' },
    ],
  };
  const gameMenuEnd: Item[] = isMac ? [{ role: 'close' }] : [settings, SEPARATOR, { role: 'quit' }];

  const template: Item[] = [
    ...(isMac ? [macAppMenu] : []),
    {
      label: '&Game',
      submenu: [
        item('New Game…', 'new-game', 'CmdOrCtrl+N'),
        item('Import Layout…', 'import-layout', 'CmdOrCtrl+O'),
        SEPARATOR,
        ...gameMenuEnd,
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        item('Play', 'play', 'CmdOrCtrl+1'),
        item('Layouts', 'layouts', 'CmdOrCtrl+2'),
        item('Funkits', 'funkits', 'CmdOrCtrl+3'),
        item('History', 'history', 'CmdOrCtrl+4'),
        SEPARATOR,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
        ...(app.isPackaged ? [] : [{ role: 'toggleDevTools' } as const]),
      ],
    },
    { role: 'windowMenu' },
    {
      role: 'help',
      submenu: [
        item('Rules', 'rules', 'F1'),
        item('Playing on a Funkit', 'funkit-help'),
        item('Keys', 'keys'),
        item('Manual', 'manual'),
        SEPARATOR,
        { label: 'Show Log File', click: showLog },
        ...(isMac ? [] : [about]),
      ],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
