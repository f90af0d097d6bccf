// A model on loopback, a page that is connected to it, and the time that the page's main thread spends.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { openApp } from './workspace.js';

const event = (data) => `data: ${JSON.stringify(data)}\n\n`;

/** A Chat Completions server that streams the pieces that `answer()` gives, `gapMs` apart. */
async function serveModel(answer, gapMs) {
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', '*');
    if (request.method !== 'POST') return response.writeHead(request.method === 'OPTIONS' ? 204 : 404).end();
    const usage = { prompt_tokens: Math.round((await text(request)).length / 4), completion_tokens: 50 };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const content of answer()) {
      response.write(event({ choices: [{ index: 0, delta: { content } }] }));
      await sleep(gapMs);
    }
    response.end(
      `${event({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }], usage })}data: [DONE]\n\n`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Gives `work` a new page that is connected to such a server. */
export async function withChat(browser, answer, gapMs, work) {
  const [server, page] = await Promise.all([serveModel(answer, gapMs), openApp(browser)]);
  try {
    await page.getByTestId('model-button').click();
    await page.getByTestId('provider').selectOption('compatible');
    await page.getByTestId('base-url').fill(`http://127.0.0.1:${server.address().port}/v1`);
    await page.getByTestId('model-id').fill('streamer');
    await page.getByTestId('connect').click();
    await page.getByTestId('connect').waitFor({ state: 'detached' });
    return await work(page);
  } finally {
    await page.context().close();
    server.close();
  }
}

/** Runs a prompt, and resolves once its answer is counted and drawn. It is driven from inside the page, since a locator's searches would add to the page's time. */
export const turn = (page, prompt) =>
  page.evaluate(async (prompt) => {
    const [box, bar] = ['prompt', 'budget-bar'].map((id) => document.querySelector(`[data-testid=${id}]`));
    const panel = box.parentElement;
    const until = async (holds) => {
      while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
    };
    box.value = prompt;
    box.dispatchEvent(new Event('input', { bubbles: true }));
    panel.querySelector('[data-testid=run]').click();
    await until(() => !box.value && panel.querySelector('[data-testid=run]') && bar.dataset.tokens);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }, prompt);

export async function newChat(page) {
  await page.getByRole('button', { name: 'New chat' }).click();
  await page.waitForTimeout(300);
}

/** In ms: the processor time of the page's main thread during `work`, the clock's time, and the longest task over 50 ms. */
export async function mainThread(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value *
    1000;
  await page.evaluate(() => {
    const tasks = (window.tasks = []);
    new PerformanceObserver((list) =>
      tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
  });
  const [before, start] = [await busy(), performance.now()];
  await work();
  const [clock, after] = [performance.now() - start, await busy()];
  await session.detach();
  return { busy: after - before, clock, longest: Math.max(0, ...(await page.evaluate(() => window.tasks))) };
}
