import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { startModelServer } from '../../e2e/support/model-server';
import { runShorten } from './shorten';
import { printJson } from './terminal';
import { trialsOptions } from './trials/options';
import type { Result } from './trials/result';

vi.mock('./terminal', async (original) => ({ ...(await original()), printJson: vi.fn(), tell: vi.fn() }));

const temp = mkdtempSync(join(tmpdir(), 'skillpeel-'));
afterAll(() => rmSync(temp, { recursive: true }));

const TRIPS = 'description: Plans an itinerary.';

/** Two of the four prompts for trips are held out. */
function kit(name: string, trips: string): string {
  for (const [skill, field, text, length] of [
    ['trips', trips, 'Plan itinerary', 4],
    ['bills', 'description: Splits a bill. It is quick, friendly and careful about it.', 'Split bill', 10],
  ] as const) {
    const folder = join(temp, name, skill);
    const positive = Array.from({ length }, (_, index) => `${text} ${index}`);
    mkdirSync(join(folder, 'evals'), { recursive: true });
    writeFileSync(join(folder, 'SKILL.md'), `---\nname: ${skill}\n${field}\n---\n`);
    writeFileSync(join(folder, 'evals/evals.json'), JSON.stringify({ positive }));
  }
  return join(temp, name);
}

async function shortened(...args: string[]) {
  const status = await runShorten(trialsOptions('shorten', [...args, '--json']));
  return { status, ...(vi.mocked(printJson).mock.lastCall?.[0] as Result) };
}

test('a ruined skill is looked for on all of its prompts, and the figures are from the held-out ones', async () => {
  const server = await startModelServer(({ prompt, text }) => {
    if (prompt.includes('Shorten this'))
      return { text: prompt.includes('trips: Plans') ? '<description>Does things.</description>' : 'No.' };
    const name = prompt.includes('bill') ? 'bills' : 'trips';
    const isLost = name === 'trips' && text.includes('Does things.');
    return isLost ? { text: 'No idea.' } : { calls: [{ tool: 'load_skill', input: { name } }] };
  });
  onTestFinished(() => server.close());
  const model = ['--address', server.url, '--model', 'writer', '--repeats', '1'];

  const { against, prompts } = await shortened(kit('rewritten', TRIPS), '--rewrite', ...model);
  expect(against).toMatchObject({ verdict: 'tie', lost: 2, harmed: ['trips'] });
  expect(prompts).toHaveLength(6);
});

test('the gate sees a skill that has lost its card since --against', async () => {
  expect(await shortened(kit('new', 'license: MIT'), '--against', kit('old', TRIPS))).toMatchObject({
    status: 1,
    chosenOn: 6,
    against: { verdict: 'worse', lost: 4 },
  });
});

test('a link is shortened through its real file, unless that is outside PATH', async () => {
  kit('project/skills', TRIPS);
  const project = join(temp, 'project');
  mkdirSync(join(project, '.claude'));
  symlinkSync('../skills', join(project, '.claude/skills'));
  const leftAlone = expect.stringContaining('behind a symbolic link');

  const direct = await shortened(project);
  expect(direct).toMatchObject({ shortened: [{ path: 'skills/bills/SKILL.md' }] });
  expect(direct.notes).not.toContainEqual(leftAlone);
  const throughLink = await shortened(project, '--profile', 'claude-code');
  expect(throughLink).toMatchObject({ shortened: [{ path: 'skills/bills/SKILL.md' }] });
  expect(throughLink.against?.tokens).toBeLessThan(0);
  expect(throughLink.notes).not.toContainEqual(leftAlone);
  expect(await shortened(join(project, '.claude'), '--profile', 'claude-code')).toMatchObject({
    shortened: [],
    notes: expect.arrayContaining([leftAlone]),
  });
});

test('a dry run says which files the patch would rewrite as UTF-8', async () => {
  const folder = kit('recoded', TRIPS);
  const path = join(folder, 'bills/SKILL.md');
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8')}`, 'utf16le');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  await runShorten(trialsOptions('shorten', [folder, '--dry-run']));
  expect(write.mock.calls.join()).toContain('bills/SKILL.md was read as UTF-16');
});
