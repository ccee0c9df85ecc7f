import { BrowserWindow, nativeTheme, screen } from 'electron';
import type { Settings } from '../../../common/settings';
import { builtPath, resourcePath } from '../paths';

const SMALLEST = { width: 900, height: 620 };

/** The page's own, so that the window does not flash before its first paint. */
const BACKGROUNDS = { dark: '#08131f', light: '#f2ede1' };

/** Hidden until `showWindow`, when its size and theme are known. */
export function openWindow(devServer: string | undefined): BrowserWindow {
  const window = new BrowserWindow({
    ...SMALLEST,
    show: false,
    minWidth: SMALLEST.width,
    minHeight: SMALLEST.height,
    useContentSize: true,
    title: 'Funkit Battleships',
    webPreferences: {
      preload: builtPath('preload', 'bridge.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  void (devServer
    ? window.loadURL(devServer)
    : window.loadFile(builtPath('renderer', 'index.html')));
  return window;
}

export function showWindow(window: BrowserWindow, size: Settings['window']): void {
  const { workAreaSize } = screen.getPrimaryDisplay();
  const fit = (side: 'width' | 'height'): number =>
    Math.max(SMALLEST[side], Math.min(size[side], workAreaSize[side]));
  window.setBackgroundColor(BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light']);
  window.setContentSize(fit('width'), fit('height'));
  window.center();
  // Other systems take the icon from the installed app.
  if (process.platform === 'linux') window.setIcon(resourcePath('icons', 'icon.png'));
  if (size.maximized) window.maximize();
  window.show();
}

/** The size to open at next time. A maximised window keeps the size that it had before. */
export function sizeOf(window: BrowserWindow, before: Settings['window']): Settings['window'] {
  if (!window.isNormal()) return { ...before, maximized: window.isMaximized() };
  const { width, height } = window.getContentBounds();
  return { width, height, maximized: false };
}
