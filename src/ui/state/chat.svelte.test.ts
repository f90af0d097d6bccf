import { expose } from 'comlink';
import { flushSync } from 'svelte';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { call, playing, say, skillNamed } from '../../../e2e/support/agent';
import { rewrite } from '../../agent/branch';
import { ledgerOf } from '../../agent/ledger';
import { picksOf, promptsOf } from '../../agent/log';
import { unloadEntry } from '../../agent/tools/load';
import { matcher } from '../../models/matcher';
import { loadCounter } from '../../tokens/load-counter';
import { emptyWorkspace } from '../../workspace/workspace';
import { Analyser } from './analysis/analyser';
import { Analysis } from './analysis/analysis.svelte';
import { Chat } from './chat.svelte';
import { Notices } from './notices.svelte';
import { OpenWorkspace } from './open-workspace.svelte';
import { RunLedger } from './run-ledger.svelte';
import { Scales } from './scales.svelte';
import { Selection } from './selection.svelte';
import { SkillEdits } from './skill-edits.svelte';
import { Timeline } from './timeline.svelte';

vi.mock('../../tokens/load-counter', { spy: true });
afterEach(() => vi.mocked(loadCounter).mockReset());

// The real analyser, behind a port of this thread.
vi.stubGlobal('Worker', function () {
  const { port1, port2 } = new MessageChannel();
  expose(new Analyser(), port2);
  return Object.assign(port1, { terminate: () => port1.close() });
});

const SKILLS = [
  skillNamed('report', { description: 'Writes the weekly status report.' }),
  skillNamed('review', { description: 'Reviews code for bugs.' }),
].map(({ id, path, entry, files }, position) => ({
  id,
  path,
  entry,
  files,
  position,
  enabled: true,
  imported: '',
}));
const loads = (name) => [call('load_skill', { name })];

function open(model) {
  let parts;
  const close = $effect.root(() => {
    const workspace = new OpenWorkspace({ ...emptyWorkspace('w', 'W'), skills: SKILLS });
    const [timeline, notices, connection] = [new Timeline(workspace), new Notices(), { model }];
    const scales = new Scales({ workspace, timeline, connection });
    const analysis = new Analysis({ workspace, timeline, scales, countSources: {} });
    const runLedger = new RunLedger({ timeline, scales, analysis });
    const chat = new Chat({ workspace, timeline, analysis, connection, notices });
    parts = { workspace, timeline, analysis, runLedger, chat, edits: new SkillEdits({ workspace, notices }) };
  });
  onTestFinished(close);
  flushSync();
  return parts;
}

test('a prompt runs, with the latest text, though the tokenizer fails to load', async () => {
  vi.mocked(loadCounter).mockRejectedValue(new Error('No ranks.'));
  const { model, sent } = playing(loads('review'), [say('Fine.')]);
  const { analysis, chat, edits, timeline } = open(model);
  await vi.waitFor(() => expect(analysis.fault).toBe('Counting has stopped. No ranks.'), 20_000);
  edits.write('review', 'SKILL.md', '---\nname: review\ndescription: Reviews.\n---\nTyped since.\n');
  await chat.send({ prompt: 'Look.' });
  expect(picksOf(timeline.events)).toMatchObject([{ name: 'review' }]);
  expect(sent()).toContain('Typed since.');
});

test('keywords score each prompt alone', async () => {
  const { chat, timeline } = open(matcher);
  for (const prompt of [
    'My weekly status report',
    'The weekly status report again',
    'Review this code for bugs',
  ])
    await chat.send({ prompt });
  expect(picksOf(timeline.events).map(({ name }) => name)).toEqual(['report', 'review']);
});

test('a rejected prompt that is reworded is sent in its new wording alone', async () => {
  const { model, sent } = playing([say('Yes.')], { failure: { kind: 'empty' } });
  const { chat, timeline, workspace } = open(model);
  for (const prompt of ['First.', 'Rude.', 'Polite.']) await chat.send({ prompt });
  expect(sent()).not.toContain('Rude.');
  expect(promptsOf(timeline.events)).toEqual(['First.', 'Polite.']);
  expect(workspace.runs.size).toBe(1);
});

test('a failed turn that had some answer stays in the history when its prompt is reworded', async () => {
  const { model, sent } = playing({ parts: [say('Half')], failure: { kind: 'cut-off' } });
  const { chat, workspace } = open(model);
  for (const prompt of ['Long.', 'Short.']) await chat.send({ prompt });
  expect(sent()).not.toContain('Long.');
  expect(workspace.runs.all.map(({ events }) => promptsOf(events))).toEqual([['Long.'], ['Short.']]);
});

test('a failed prompt that could not go back to the box stays in the history', async () => {
  const { model, sent } = playing({ failure: { kind: 'empty' } });
  const { chat, workspace } = open(model);
  const sending = chat.send({ prompt: 'Long and careful.' });
  workspace.update({ draft: 'Typed meanwhile.' });
  await sending;
  await chat.send({ prompt: workspace.details.draft });
  expect(sent()).not.toContain('Long and careful.');
  expect(workspace.runs.all.map(({ events }) => promptsOf(events))).toEqual([
    ['Long and careful.'],
    ['Typed meanwhile.'],
  ]);
});

test('a prompt goes on from a copy of a run that another tab is still writing', async () => {
  const { chat, timeline, workspace } = open(playing().model);
  await chat.send({ prompt: 'There.' });
  const whole = timeline.run;
  workspace.runs.put({ ...whole, events: whole.events.slice(0, -2) });
  await chat.send({ prompt: 'Here.' });
  workspace.runs.put(whole);
  expect(workspace.runs.all.map(({ events }) => promptsOf(events))).toEqual([
    ['There.'],
    ['There.', 'Here.'],
  ]);
});

test('a turn that throws gives back its prompt and its files', async () => {
  const { chat, workspace } = open({ ...matcher, reply: () => Promise.reject(new Error('Gone.')) });
  const files = [{ path: 'a.csv', bytes: new Uint8Array([1]) }];
  chat.attachments = files;
  await chat.send({ prompt: 'Sum it.' });
  expect([workspace.details.draft, chat.attachments]).toEqual(['Sum it.', files]);
});

test('a message that is edited into an unknown command goes to the box', async () => {
  const { chat, workspace } = open(matcher);
  await chat.send({ prompt: '/reprot and much more', from: [], edited: true });
  expect([workspace.details.draft, workspace.runs.size]).toEqual(['/reprot and much more', 0]);
});

test('a new chat that is opened before the turn has begun stays open', async () => {
  const { chat, timeline, workspace } = open(matcher);
  const sending = chat.send({ prompt: 'Review this.' });
  chat.open(null);
  await sending;
  expect([timeline.run, workspace.details.draft]).toEqual([undefined, 'Review this.']);
});

test.each([{ loading: 'pinned', pinned: ['review'] }, { loading: 'up-front' }])(
  'a loaded body that goes into the system prompt is sent once: %o',
  async (settings) => {
    const { model, sent } = playing(loads('review'));
    const { chat, workspace } = open(model);
    await chat.send({ prompt: 'Look.' });
    workspace.configure(settings);
    await chat.send({ prompt: 'Again.', added: [{ skill: 'review', file: null }] });
    expect(sent().match(/Rules of review/g)).toHaveLength(1);
  },
);

test.each([{ loading: 'pinned', pinned: ['review'] }, { loading: 'up-front' }])(
  'a loaded body that leaves the system prompt again is back in its place: %o',
  async (settings) => {
    const { model, sent } = playing(loads('review'));
    const { chat, workspace, timeline } = open(model);
    await chat.send({ prompt: 'Look.' });
    workspace.configure(settings);
    for (const prompt of ['Two.', 'Three.']) await chat.send({ prompt });
    workspace.configure({ loading: 'on-demand' });
    for (const prompt of ['Four.', 'Five.']) await chat.send({ prompt });
    expect(sent().match(/Rules of review/g)).toHaveLength(1);
    expect(sent()).not.toContain('moved to the system prompt');
    expect(timeline.events.filter(({ type }) => type === 'setup')).toHaveLength(3);
  },
);

test('a loaded body is back once its skill is switched on again', async () => {
  const { model, sent } = playing(loads('review'));
  const { chat, edits } = open(model);
  await chat.send({ prompt: 'Look.' });
  for (const enabled of [false, true]) {
    edits.setEnabled(['review'], enabled);
    await chat.send({ prompt: 'Again.' });
    expect(sent().includes('Rules of review')).toBe(enabled);
  }
});

test('Run again sends all that the bar shows: the command, the previews, and those sent last time', async () => {
  const { model, sent } = playing();
  const { chat, timeline, edits } = open(model);
  const texts = () => sent().match(/Rules of \w+|Notes \w+/g);
  edits.write('report', 'a.md', 'Notes one');
  await chat.send({ prompt: '/review this' });
  timeline.setPreviewed('report', [null, 'a.md'], true);
  await chat.runAgain();
  expect(texts()).toEqual(['Rules of review', 'Rules of report', 'Notes one']);
  edits.write('report', 'a.md', 'Notes two');
  await chat.runAgain();
  expect(texts()).toEqual(['Rules of review', 'Rules of report', 'Notes two']);
  const at = timeline.events.findIndex(({ type }) => type === 'prompt');
  await chat.send(rewrite(timeline.events, at, 'Plain.'));
  expect(texts()).toEqual(['Rules of report', 'Notes two']);
});

test('Run again leaves its file to the prompt that waits in the box', async () => {
  const { model, sent } = playing();
  const { chat, workspace } = open(model);
  await chat.send({ prompt: 'One.' });
  workspace.update({ draft: 'Sum it.' });
  chat.attachments = [{ path: 'next.csv', bytes: new Uint8Array([49]) }];
  await chat.runAgain();
  expect(sent()).not.toContain('next.csv');
  await chat.send({ prompt: 'Sum it.' });
  expect(sent()).toMatch(/Sum it\..*next\.csv/);
});

test('a failed turn that is sent again keeps the body that was added to it', async () => {
  const { model, sent } = playing({ failure: { kind: 'empty' } });
  const { chat } = open(model);
  await chat.send({ prompt: 'Look.', added: [{ skill: 'review', file: null }] });
  await chat.send({ prompt: 'Look.' });
  expect(sent()).toContain('Rules of review');
});

test('a failed turn that is sent again leaves out a file that was taken out of the box', async () => {
  const { model, sent } = playing({ failure: { kind: 'empty' } });
  const { chat } = open(model);
  chat.attachments = ['kept.csv', 'private.csv'].map((path) => ({ path, bytes: new Uint8Array([49]) }));
  await chat.send({ prompt: 'Sum it.' });
  chat.attachments = chat.attachments.slice(0, 1);
  await chat.send({ prompt: 'Sum it.' });
  expect(sent()).toContain('kept.csv');
  expect(sent()).not.toContain('private.csv');
});

test.each([
  ['the failed prompt', ({ chat }) => chat.send({ prompt: 'Two.' })],
  ['another prompt', ({ chat }) => chat.send({ prompt: 'Three.' })],
  ['Run again', ({ chat }) => chat.runAgain()],
  [
    'an edited prompt',
    ({ chat, timeline: { events } }) =>
      chat.send(
        rewrite(
          events,
          events.findLastIndex(({ type }) => type === 'prompt'),
          'New.',
        ),
      ),
  ],
])('what is unloaded after a failed turn stays out of %s', async (_, next) => {
  const { model, sent } = playing(loads('review'), [say('Fine.')], { failure: { kind: 'empty' } });
  const { chat, timeline } = open(model);
  await chat.send({ prompt: 'One.' });
  await chat.send({ prompt: 'Two.', added: [{ skill: 'report', file: null }] });
  const unloads = ['review', 'report'].map((name) => unloadEntry(name, name, 'user'));
  chat.open({ ...timeline.run, events: [...timeline.events, ...unloads] });
  await next({ chat, timeline });
  expect(sent()).toContain('review was unloaded');
  expect(sent()).not.toContain('Rules of');
});

test('an edited answer keeps the unload that followed it', async () => {
  const { model, sent } = playing(loads('review'));
  const { chat, timeline } = open(model);
  await chat.send({ prompt: 'One.' });
  const answer = timeline.events.findLastIndex(({ type }) => type === 'reply');
  chat.open({ ...timeline.run, events: [...timeline.events, unloadEntry('review', 'review', 'user')] });
  await chat.send({ prompt: 'Two.' });
  await chat.send(rewrite(timeline.events, answer, 'Other.'));
  expect(sent()).toMatch(/review was unloaded.*Other\..*Two\./);
});

function openMirrored(model) {
  const parts = open(model);
  const { workspace } = parts;
  for (const folder of ['.agents', '.claude'])
    for (const name of ['one', 'two']) {
      const { id, path, entry, files } = skillNamed(name, {
        path: `${folder}/skills/${name}`,
        body: `Rules of ${name}${folder}`,
      });
      workspace.skills.put({ ...SKILLS[0], id, path, entry, files, position: workspace.skills.size });
    }
  return parts;
}

test('a pin and a loaded body follow a mirrored skill to the copy that another profile reads', async () => {
  const { model, sent } = playing(loads('two'));
  const { chat, workspace } = openMirrored(model);
  workspace.configure({ loading: 'pinned', pinned: ['.agents/skills/one'] });
  for (const [profile, folder] of [
    ['standard', '.agents'],
    ['claude-code', '.claude'],
    ['standard', '.agents'],
  ]) {
    workspace.configure({ profile });
    flushSync();
    await chat.send({ prompt: 'Look.' });
    expect(sent().match(/Rules of [\w.]+/g)).toEqual([`Rules of one${folder}`, `Rules of two${folder}`]);
  }
});

test('a preview follows a mirrored skill too, before and after it is sent', async () => {
  const { model, sent } = playing();
  const { chat, timeline, workspace } = openMirrored(model);
  await chat.send({ prompt: 'Look.' });
  timeline.setPreviewed('.agents/skills/one', [null], true);
  workspace.configure({ profile: 'claude-code' });
  expect(timeline.isPreviewed('.claude/skills/one', null)).toBe(true);
  await chat.runAgain();
  expect(sent().match(/Rules of [\w.]+/g)).toEqual(['Rules of one.claude']);
  workspace.configure({ profile: 'standard' });
  await chat.runAgain();
  expect(sent().match(/Rules of [\w.]+/g)).toEqual(['Rules of one.agents']);
});

test.each([
  ['a new prompt', (chat) => chat.send({ prompt: 'Three.' })],
  ['Run again', (chat) => chat.runAgain()],
])('a mirrored skill that is unloaded under another profile stays out of %s', async (_, next) => {
  const { model, sent } = playing(loads('one'));
  const { chat, timeline, workspace } = openMirrored(model);
  await chat.send({ prompt: 'One.' });
  await chat.send({ prompt: 'Two.' });
  workspace.configure({ profile: 'claude-code' });
  const unload = unloadEntry('.claude/skills/one', 'one', 'user');
  chat.open({ ...timeline.run, events: [...timeline.events, unload] });
  await next(chat);
  expect(sent()).toContain('one was unloaded');
  expect(sent()).not.toContain('Rules of');
});

test('an edit or a setting brings the bar back from an earlier step, and typing a prompt does not', async () => {
  const { chat, timeline, workspace, edits } = open(playing(loads('review')).model);
  await chat.send({ prompt: 'Look.' });
  for (const change of [
    () => edits.write('report', 'a.md', 'A'),
    () => workspace.configure({ window: 9000 }),
  ]) {
    timeline.step(-1);
    workspace.update({ draft: 'Next' });
    expect([timeline.stepNumber, timeline.scene.live]).toEqual([2, false]);
    change();
    expect([timeline.stepNumber, timeline.scene.live]).toEqual([3, true]);
  }
});

test('the ledger that grew with a run is that of the whole run', async () => {
  const usage = { input: 300, cachedInput: 0, cacheWrite: 0, output: 5 };
  const { model } = playing({ parts: loads('review'), usage }, { parts: [say('Fine.')], usage });
  const { chat, timeline, runLedger, workspace } = open(model);
  for (const prompt of ['One.', 'Two.', 'Three.']) {
    await chat.send({ prompt });
    workspace.configure({ systemPrompt: prompt });
  }
  const whole = ledgerOf(timeline.events, await loadCounter());
  await vi.waitFor(() => expect(runLedger.current).toEqual(whole), 20_000);
  expect(whole.requests.map(({ broken }) => broken)).toEqual([null, null, 'setup', 'setup']);
});

test('the selection falls back when its file, then its skill, is gone', () => {
  const { workspace } = open(matcher);
  const selection = new Selection(workspace);
  selection.open('review', 'gone.md');
  expect(selection.place).toEqual({ skill: 'review', file: 'SKILL.md' });
  workspace.skills.delete('review');
  expect(selection.place).toEqual({ skill: 'report', file: 'SKILL.md' });
});
