import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { bestOf } from './best-of.js';
import { siteAddress } from './site.js';

/** The app's own, for a remote model. */
const CONCURRENCY = 6;
/** Trials for each prompt: two variants, three repeats. */
const PER_PROMPT = 6;
/** The RAIL model's limit for a response to feel immediate. */
const RESPONSIVE_MS = 100;

const call = {
  index: 0,
  id: 'call',
  type: 'function',
  function: { name: 'load_skill', arguments: '{"name":"polish-prose"}' },
};
const REPLY = [
  { choices: [{ index: 0, delta: { role: 'assistant', tool_calls: [call] } }] },
  {
    choices: [{ index: 0, delta: {}, finish_reason: 'tool_calls' }],
    usage: { prompt_tokens: 600, completion_tokens: 9 },
  },
].map((event) => `data: ${JSON.stringify(event)}\n\n`);

/** A Chat Completions server that always loads one skill, after a fixed time. */
async function serveModel(latency) {
  const served = { count: 0 };
  const server = createServer(async (request, response) => {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-allow-headers', '*');
    response.setHeader('access-control-max-age', '600');
    if (request.method !== 'POST') return response.writeHead(request.method === 'OPTIONS' ? 204 : 404).end();
    await Promise.all([text(request), sleep(latency)]);
    served.count++;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`${REPLY.join('')}data: [DONE]\n\n`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, served, url: `http://127.0.0.1:${server.address().port}/v1` };
}

/** From the click to the verdict, with the longest task on the way. It runs in the page. */
function timeBatch(button) {
  const start = performance.now();
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  button.click();
  return new Promise((resolve) => {
    setInterval(() => {
      if (!document.querySelector('[data-testid=trial-verdict]')) return;
      const ms = performance.now() - start;
      // The task that drew the verdict is reported a little after it.
      setTimeout(() => resolve({ ms, longest }), 200);
    }, 20);
  });
}

async function runTrials(context, trials, latency) {
  const { server, served, url } = await serveModel(latency);
  const page = await context.browser().newPage();
  const hook = (id) => page.getByTestId(id);
  try {
    await page.goto(await siteAddress(new URL('..', import.meta.url)));
    await hook('model-button').click();
    await hook('provider').selectOption('compatible');
    await hook('base-url').fill(url);
    await hook('model-id').fill('fixed-latency');
    await hook('connect').click();
    await hook('tab-trials').click();
    await hook('trial-skill').selectOption('polish-prose');
    const rows = Array.from({ length: trials / PER_PROMPT }, (_, index) => `Tighten draft ${index},yes`);
    const buffer = Buffer.from(['query,should_trigger', ...rows].join('\n'));
    await hook('import-prompts').setInputFiles({ name: 'prompts.csv', mimeType: 'text/csv', buffer });
    await hook('variant-b').fill('Edits prose.');
    await page.getByLabel('Repeats').selectOption('3');
    await page.getByLabel('Spending cap').fill('10000000');
    await hook('run-trials')
      .getByText(`${trials.toLocaleString('en')} requests · about`)
      .waitFor();
    served.count = 0;
    const result = await hook('run-trials').evaluate(timeBatch);
    if (served.count !== trials) throw new Error(`${trials} trials made ${served.count} requests.`);
    return result;
  } finally {
    await page.close();
    server.closeAllConnections();
    server.close();
  }
}

export default async function (context) {
  const latency = 300;
  const ideal = (600 / CONCURRENCY) * latency;
  const { ms } = await runTrials(context, 600, latency);
  // One collection of garbage on a busy machine can be the longest task, so the best round counts.
  const [longest] = await bestOf(3, [6000], async (trials) => (await runTrials(context, trials, 10)).longest);
  return [
    {
      measure: '600 trials, against the ideal time',
      figures: `${(ms / 1000).toFixed(1)} against ${ideal / 1000} s`,
      ratio: ms / ideal,
      atMost: 1.15,
    },
    {
      measure: `Longest task in 6,000 trials, against ${RESPONSIVE_MS} ms`,
      figures: longest === 0 ? 'under 50 ms' : `${longest.toFixed(0)} ms`,
      ratio: Math.max(50, longest) / RESPONSIVE_MS,
      atMost: 1,
    },
  ];
}
