// The main job on the built site: `npm run test:firefox` and `npm run test:webkit`.
import { strToU8, zipSync } from 'fflate';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startModelServer } from '../support/model-server';
import { serveSite } from '../support/site';
import { firefox, webkit } from './drivers';

const hook = (id: string) => `[data-testid=${id}]`;
const PATIENCE = { timeout: 60_000, interval: 200 };
const FILES = {
  'poems/haiku/SKILL.md':
    '---\nname: haiku\ndescription: Writes a haiku. Use when asked for one.\n---\nRead seasons.md first.\n',
  'poems/haiku/seasons.md': '秋',
  'poems/haiku/count.py': 'print(5 + 7 + 5, "syllables")',
  'poems/haiku/evals/evals.json': JSON.stringify({
    skill_name: 'haiku',
    evals: [{ prompt: 'Write a haiku' }, { prompt: 'A short verse on autumn' }],
  }),
};

test.each(Object.entries({ firefox, webkit }))(
  '%s: import, edit, pick, read, run a script, compare, check the catalog, try a description, reload',
  { timeout: 400_000 },
  async (name, launch) => {
    const calls = [
      { tool: 'load_skill', input: { name: 'haiku' } },
      { tool: 'read_file', input: { skill: 'haiku', path: 'seasons.md' } },
      { tool: 'run_script', input: { skill: 'haiku', path: 'count.py' } },
    ];
    const server = await startModelServer(({ text }) =>
      calls.length > 0
        ? { calls: calls.splice(0, 1) }
        : { text: text.includes('Read seasons') ? 'With.' : 'Without.' },
    );
    const site = await serveSite();
    const browser = await launch();
    onTestFinished(async () => {
      writeFileSync(`.cache/${name}.png`, await browser.screenshot());
      await Promise.all([browser.close(), server.close(), site.close()]);
    });

    const all = (selector: string, value: string) =>
      browser.run(`return [...document.querySelectorAll('${selector}')].map((each) => ${value})`) as Promise<
        string[]
      >;
    const texts = (id: string) => all(hook(id), 'each.textContent.trim()');
    const eventually = <T>(read: () => Promise<T>) => expect.poll(read, PATIENCE);
    const total = async () => Number((await all(hook('budget-bar'), 'each.dataset.tokens'))[0]);
    const click = (id: string) => vi.waitFor(() => browser.click(`${hook(id)}:not(:disabled)`), PATIENCE);
    const fill = async (id: string, text: string) => {
      await eventually(() => texts(id)).toHaveLength(1);
      await browser.run(`const field = document.querySelector('${hook(id)}');
        field.value = ${JSON.stringify(text)};
        for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));`);
    };
    const send = (prompt: string) => fill('prompt', prompt).then(() => click('run'));

    await browser.goto(site.url);
    await browser.run(`window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));`);
    await eventually(total).toBeGreaterThan(0);
    const zip = resolve('.cache/poems.zip');
    mkdirSync('.cache', { recursive: true });
    writeFileSync(
      zip,
      zipSync(Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, strToU8(text)]))),
    );
    await browser.upload(hook('import-file'), zip);
    await eventually(() => all(hook('skill-row'), 'each.dataset.skill')).toContain('haiku');
    await eventually(() => all('.view-line', 'each.textContent')).toContainEqual(
      expect.stringContaining('Writes'),
    );
    await eventually(total).toBeGreaterThan(0);
    await eventually(() => all('.monaco-editor', 'each.textContent')).toEqual([
      expect.stringContaining('Sent once'),
    ]);
    const before = await total();
    // A click can miss while the editor is still placing its lines.
    await vi.waitFor(async () => {
      await all('.view-line', `each.toggleAttribute('data-aim', each.textContent.includes('Writes'))`);
      await browser.click('[data-aim]');
      await expect.poll(() => all('.active-line-number', 'each.textContent')).toEqual(['3']);
    }, PATIENCE);
    await browser.type(' In many more words.');
    await eventually(total).toBeGreaterThan(before);

    await send('Write a haiku');
    await eventually(() => texts('picked-skill')).toEqual(['haiku']);
    await click('tab-catalog');
    await click('run-catalog');
    await eventually(() => all(`${hook('catalog-row')}[data-skill=haiku]`, 'each.dataset.lost')).toEqual([
      '1',
    ]);
    await click('tab-trials');
    await fill('variant-b', 'Writes a haiku, a short verse on autumn or any season.');
    await click('run-trials');
    await eventually(() => all(hook('trial-verdict'), 'each.dataset.verdict')).toEqual(['tie']);

    await click('tab-playground');
    await click('model-button');
    await fill('provider', 'compatible');
    await fill('base-url', server.url);
    await fill('model-id', 'test-model');
    await click('connect');
    await eventually(() => texts('connect')).toEqual([]);
    await send('Another haiku');
    await click('approve-script');
    await eventually(() => texts('answer')).toEqual(['With.']);
    expect(server.requests[3].text).toContain('秋');
    expect(server.requests[3].last.text).toContain('17 syllables');

    await click('tab-compare');
    await click('run-compare');
    await eventually(() => texts('compare-answer')).toEqual(['Without.', 'With.']);
    await eventually(() => texts('save-state')).toEqual(['· saved']);
    expect(await browser.run('return faults')).toEqual([]);
    await browser.goto(`${site.url}?again#compare`);
    await eventually(() => texts('compare-answer')).toEqual(['Without.', 'With.']);
    console.log(browser.version);
  },
);
