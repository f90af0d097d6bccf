import { expect, test } from 'vitest';
import { agentWith, call, playing, say, skillNamed } from '../../e2e/support/agent';
import { entriesOf } from './events';
import { runTurn } from './loop';
import { buildContext } from '../context/build-context';
import { bodySource } from '../context/delivery';
import { hasBody } from '../context/segments';
import { refresh } from './refresh';
import { unloadEntry } from './tools/load';

const notes = (parts = {}) => skillNamed('notes', { files: { 'a.md': 'File text.' }, ...parts });
const thought = {
  type: 'reasoning',
  text: 'Hm.',
  providerData: { anthropic: { signature: 'signed' } },
} as const;

async function conversation() {
  const { model } = playing(
    [thought, call('load_skill', { name: 'notes' })],
    [call('read_file', { skill: 'notes', path: 'a.md' })],
    [say('Hi.')],
  );
  return entriesOf(
    await runTurn({ ...agentWith([notes()]), model, prompt: 'Go.', signal: new AbortController().signal }),
  );
}
const rebuilt = (entries, agent) => JSON.stringify(buildContext([...entries, refresh(entries, agent).setup]));

test('a conversation is out of date only when text that it sent has changed', async () => {
  const entries = await conversation();
  expect(refresh(entries, agentWith([notes()])).changed).toBe(false);
  expect(refresh(entries, agentWith([notes()], { window: 5000, maxRequests: 3 })).changed).toBe(false);
  for (const edit of [{ body: 'New.' }, { description: 'New.' }, { files: { 'a.md': 'New.' } }]) {
    expect(refresh(entries, agentWith([notes(edit)])).changed).toBe(true);
  }
});

test('an edit reaches the rebuilt conversation, ends its signed reasoning, and leaves the log alone', async () => {
  const entries = await conversation();
  const text = rebuilt(entries, agentWith([notes({ body: 'New rules.' })]));
  expect(text).toContain('New rules.');
  expect(text).not.toMatch(/Rules of notes|signed/);
  expect(JSON.stringify(buildContext(entries))).toMatch(/signed.*Rules of notes/);
});

test('a skill that is switched off leaves no text behind, and its calls keep their results', async () => {
  const entries = await conversation();
  expect(rebuilt(entries, agentWith([]))).not.toMatch(/Rules of notes|File text/);
  const { messages } = buildContext([...entries, refresh(entries, agentWith([])).setup]);
  expect(messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'assistant',
    'tool',
    'assistant',
  ]);
});

test('under another profile the calls are that profile’s too', async () => {
  const text = rebuilt(await conversation(), agentWith([notes()], { profile: 'codex' }));
  expect(text).not.toContain('load_skill');
  expect(text).toContain('{"path":"/skills/notes/SKILL.md"}');
  expect(text).toContain('{"path":"/skills/notes/a.md"}');
});

test.each([
  ['off', agentWith([])],
  ['pinned', agentWith([notes()], { loading: 'pinned', pinned: ['notes'] })],
])('a body that comes back from being %s can be unloaded at once', async (_, before) => {
  const entries = await conversation();
  entries.push(refresh(entries, before).setup);
  expect(rebuilt(entries, agentWith([notes()]))).toContain('Rules of notes');
  entries.push(unloadEntry('notes', 'notes', 'user'));
  expect(rebuilt(entries, agentWith([notes()]))).not.toMatch(/Rules of notes|File text/);
});

test('a body that a compaction put back goes to the copy that another profile reads, and can be unloaded there', async () => {
  const copies = ['.agents', '.claude'].map((folder) =>
    notes({ path: `${folder}/skills/notes`, body: `Rules in ${folder}` }),
  );
  const body = { type: 'text', ...bodySource('.claude/skills/notes', 'notes'), text: 'Rules in .claude' };
  const entries = [
    refresh([], agentWith(copies, { profile: 'claude-code' })).setup,
    { type: 'prompt', text: 'Go.' },
    { type: 'compaction', keep: 1, parts: [body], dropsCatalog: true },
  ];
  const context = buildContext([...entries, refresh(entries, agentWith(copies)).setup]);
  expect(hasBody(context, '.agents/skills/notes')).toBe(true);
  expect(JSON.stringify(context).match(/Rules in [\w.]+/g)).toEqual(['Rules in .agents']);
  const unload = unloadEntry('.agents/skills/notes', 'notes', 'user');
  expect(rebuilt([...entries, unload], agentWith(copies))).not.toContain('Rules in');
});
