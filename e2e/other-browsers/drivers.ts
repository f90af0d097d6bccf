// The little that the main job asks of a browser. Playwright drives neither a stock Firefox nor a stock WebKit.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';

export interface Driver {
  version: string;
  goto(url: string): Promise<unknown>;
  /** Runs a function's body in the page. */
  run(script: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  /** Types into the element that has the focus. */
  type(text: string): Promise<unknown>;
  upload(selector: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

function onPath(...names: string[]) {
  const path = spawnSync('which', names, { encoding: 'utf8' }).stdout?.split('\n')[0];
  if (!path) throw new Error(`${names[0]} is not on the PATH.`);
  return path;
}

export async function firefox(): Promise<Driver> {
  const executablePath = process.env.SKILLPEEL_FIREFOX ?? onPath('firefox', 'firefox-esr');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    run: (script) => page.evaluate(`(() => { ${script} })()`),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    upload: async (selector, path) => (await page.$(`input${selector}`))!.uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, over WebDriver. It needs a display: Debian's webkit2gtk-driver, under xvfb-run. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const child = spawn(onPath('WebKitWebDriver'), [`--port=${port}`], { stdio: 'ignore' });
  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send('/status'), { timeout: 30_000 });
  const { sessionId, capabilities } = await send('/session', { capabilities: {} });
  const ask = (path: string, body?: object) => send(`/session/${sessionId}/${path}`, body);
  const find = async (value: string) =>
    `element/${Object.values(await ask('element', { using: 'css selector', value }))[0]}`;
  await ask('window/rect', { width: 1440, height: 900 });
  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => ask('url', { url }),
    run: (script) => ask('execute/sync', { script, args: [] }),
    click: async (selector) => ask(`${await find(selector)}/click`, {}),
    type(text) {
      const actions = [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return ask('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    upload: async (selector, text) => ask(`${await find(selector)}/value`, { text }),
    screenshot: async () => Buffer.from(await ask('screenshot'), 'base64'),
    close: () => send(`/session/${sessionId}`, undefined, 'DELETE').finally(() => child.kill()),
  };
}
