// Debian's WebKitGTK, driven by plain WebDriver requests. Playwright drives only its own download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { makeScratchFolder, removeFolder } from '../installed/programs';

export interface WebKitPage {
  goto(url: string): Promise<void>;
  /** Each of these waits for the element that an XPath names. */
  click(xpath: string): Promise<void>;
  type(xpath: string, text: string): Promise<void>;
  waitFor(xpath: string): Promise<void>;
  /** Runs the body of a function in the page. */
  evaluate(script: string): Promise<unknown>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function withWebKit(use: (page: WebKitPage) => Promise<void>): Promise<void> {
  const [port, home] = [await freePort(), makeScratchFolder()];
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    stdio: 'ignore',
    detached: true,
  });
  const exited = once(driver, 'exit');

  async function post(path: string, body: object = {}) {
    const request = { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${request.body}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const alwaysMatch = { timeouts: { implicit: 30_000 } };
    const session = `/session/${(await post('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    const find = async (value: string) => {
      const [id] = Object.values(await post(`${session}/element`, { using: 'xpath', value }));
      return `${session}/element/${id}`;
    };
    await use({
      goto: (url) => post(`${session}/url`, { url }),
      click: async (xpath) => post(`${await find(xpath)}/click`),
      type: async (xpath, text) => post(`${await find(xpath)}/value`, { text }),
      waitFor: async (xpath) => void (await find(xpath)),
      evaluate: (script) => post(`${session}/execute/sync`, { script, args: [] }),
    });
  } finally {
    // The browser and its helpers are in the driver's process group.
    process.kill(-driver.pid!, 'SIGKILL');
    await exited;
    removeFolder(home);
  }
}
