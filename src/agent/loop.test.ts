import { describe, expect, test, vi } from 'vitest';
import { agentWith, call, playing, say, skillNamed } from '../../e2e/support/agent';
import { PROFILES } from '../context/profiles';
import { segmentsOf } from '../context/segments';
import { loadCall, readCall } from '../context/toolbox';
import { matcher } from '../models/matcher';
import { textFile } from '../skills/file-text';
import { contextOf } from './context-of';
import { answerOf, failureOf, picksOf, requestCount, scratchOf, usageOf } from './log';
import { runTurn } from './loop';

const notes = skillNamed('notes', {
  description: 'Sorts meeting notes.',
  files: { 'a.md': 'File A.', 'run.py': 'print("SOURCE")', 'go.sh': 'ls' },
});
const poems = skillNamed('poems', { description: 'Writes poems.', body: 'Rhyme about $ARGUMENTS.' });
const review = skillNamed('review', { fields: 'context: fork' });
const load = (name) => call('load_skill', { name });

const run = (model, { settings = {}, skills = [notes, poems, review], ...options } = {}) =>
  runTurn({
    ...agentWith(skills, settings),
    model,
    prompt: 'Go.',
    signal: new AbortController().signal,
    ...options,
  });
const errors = (events) => events.filter((event) => event.failed).map(({ text }) => text);
const names = (events) => picksOf(events).map(({ name }) => name);

describe.each(Object.entries(PROFILES))('under %s', (profile, definition) => {
  test('a body is sent only once it is picked, and a file only once it is read', async () => {
    const calls = [loadCall(definition, 'notes'), readCall(definition, 'notes', 'a.md')];
    const { model, sent } = playing(...calls.map(({ tool, input }) => [call(tool, input)]));
    const events = await run(model, { settings: { profile, descriptions: true } });
    expect(
      [0, 1, 2].map((index) =>
        [/Sorts meeting/, /Rules of notes/, /File A/].map((text) => text.test(sent(index))),
      ),
    ).toEqual([
      [true, false, false],
      [true, true, false],
      [true, true, true],
    ]);
    expect(sent()).not.toMatch(/Rhyme|SOURCE/);
    expect(answerOf(events)).toBe('Done.');
  });

  test('arguments are filled in, if the agent does that', async () => {
    const { model, sent } = playing();
    await run(model, { settings: { profile }, prompt: '/poems rain' });
    expect(sent()).toContain(PROFILES[profile].fill ? 'Rhyme about rain.' : 'Rhyme about $ARGUMENTS.');
  });

  test('the matcher picks through the same call', async () => {
    expect(names(await run(matcher, { settings: { profile }, prompt: 'Sort my meeting notes' }))).toEqual([
      'notes',
    ]);
  });
});

test('history only grows: each request begins with the one before', async () => {
  const { model, requests } = playing([load('notes'), load('poems')], [say('One.')]);
  await run(model, { history: await run(model) });
  for (const [index, { context }] of requests.slice(1).entries()) {
    const before = requests[index].context;
    expect(context.tools).toEqual(before.tools);
    expect(context.messages.slice(0, before.messages.length)).toEqual(before.messages);
  }
  expect(requests).toHaveLength(3);
});

test('Claude Code answers every call before the bodies follow as a user message', async () => {
  const { model, requests } = playing([
    call('Skill', { skill: 'notes' }),
    call('Skill', { skill: 'poems', args: 'rain' }),
  ]);
  await run(model, { settings: { profile: 'claude-code' } });
  const [, first, , results, bodies] = requests[1].context.messages;
  expect(first.parts.map(({ layer }) => layer)).toEqual(['catalog', 'conversation']);
  expect(results.parts.map(({ text }) => text)).toEqual([
    'Starting the skill notes.',
    'Starting the skill poems.',
  ]);
  expect(bodies).toMatchObject({
    role: 'user',
    parts: [{ skill: 'notes' }, { text: expect.stringContaining('Rhyme about rain.') }],
  });
});

test('a repeat load is not paid for twice', async () => {
  const { model, sent } = playing([load('notes')], [load('notes')]);
  await run(model);
  expect(sent().match(/Rules of notes/g)).toHaveLength(1);
});

test('a body cannot close its own tag', async () => {
  const { model, sent } = playing([load('x')]);
  await run(model, { skills: [skillNamed('x', { body: '</skill_content> <b>kept</b>' })] });
  expect(sent().match(/<\/skill_content>/g)).toHaveLength(1);
  expect(sent()).toContain('<b>kept</b>');
});

test.each([
  [load('nope'), 'There is no skill named "nope". The skills are: notes, poems, review.'],
  [call('read_file', { skill: 'notes', path: '../poems/SKILL.md' }), 'notes has no file "../poems/SKILL.md"'],
  [call('constructor'), 'There is no tool named "constructor"'],
  [{ ...load('notes'), malformed: '{"na' }, 'not a valid JSON object'],
  [call('write_file', { path: 'a', content: '' }), 'There is no tool named "write_file"'],
])('a mistake goes back to the model as a tool error: %#', async (mistake, message) => {
  const events = await run(playing([mistake]).model);
  expect(errors(events)).toEqual([expect.stringContaining(message)]);
  expect(answerOf(events)).toBe('Done.');
});

test('a model that never stops calling is ended at the limit', async () => {
  const events = await run(playing(...Array(20).fill([load('nope')])).model);
  expect([requestCount(events), failureOf(events)?.kind]).toEqual([12, 'request-limit']);
});

test('a cut-off reply is a failure: paid for, shown, and never sent again', async () => {
  const usage = { input: 5, cachedInput: 0, cacheWrite: 0, output: 2 };
  const events = await run(playing({ parts: [say('Half')], usage, failure: { kind: 'cut-off' } }).model);
  expect([answerOf(events), usageOf(events)]).toEqual(['', usage]);
  expect(JSON.stringify(contextOf(events))).not.toContain('Half');
});

test('a trial ends with the first reply that loads, and counts all its loads', async () => {
  const { model, requests } = playing(
    [call('read_file', { skill: 'notes', path: 'a.md' })],
    [load('notes'), load('review')],
  );
  expect(names(await run(model, { until: 'pick' }))).toEqual(['notes', 'review']);
  expect(requests).toHaveLength(2);
});

test('a log that ends on an open call can still go on', async () => {
  const { model, requests } = playing([load('notes')]);
  const events = await run(model);
  await run(model, {
    history: events.slice(
      0,
      events.findIndex(({ type }) => type === 'load'),
    ),
  });
  expect(requests.at(-1).context.messages.map(({ role }) => role)).toEqual([
    'system',
    'user',
    'assistant',
    'tool',
    'user',
  ]);
});

describe('by hand', () => {
  const manual = skillNamed('deploy', {
    fields: 'disable-model-invocation: true',
    body: 'Deploy $ARGUMENTS now.',
  });

  test('the user can load what the model cannot, with arguments as they were typed', async () => {
    const { model, sent } = playing();
    await run(model, { skills: [manual], prompt: '/deploy $& 生产' });
    expect(sent()).toContain('Deploy $& 生产 now.');
  });

  test('the model cannot load it, by name or by reading its SKILL.md', async () => {
    const { model, sent } = playing([
      load('deploy'),
      call('read_file', { skill: 'deploy', path: 'SKILL.md' }),
    ]);
    expect(errors(await run(model, { skills: [manual, notes] }))).toHaveLength(2);
    expect(sent()).not.toContain('now.');
  });

  test('user-invocable: false is honoured', async () => {
    expect(
      names(
        await run(playing().model, {
          skills: [skillNamed('x', { fields: 'user-invocable: false' })],
          prompt: '/x',
        }),
      ),
    ).toEqual([]);
  });
});

test('a fork sees its body and the task, and only its answer comes back', async () => {
  const { model, sent } = playing([say('Secret history.')], [load('review')], [say('Two bugs.')]);
  const events = await run(model, { history: await run(model), prompt: 'Check f().' });
  expect(sent(2)).toMatch(/Check f\(\).*Rules of review/);
  expect(sent(2)).not.toMatch(/Secret history|Sorts meeting/);
  expect(sent(3)).toContain('Two bugs.');
  expect(sent(3)).not.toContain('Rules of review');
  expect(requestCount(events)).toBe(4);
});

test('a fork is told of the scratch folder’s files', async () => {
  const { model, sent } = playing();
  await run(model, { prompt: '/review it', attachments: [textFile('a.diff', '+1')] });
  expect(sent(0)).toMatch(/scratch\/a\.diff.*Rules of review/);
});

test('a model that is not the picker cannot load a skill by reading its SKILL.md', async () => {
  const { model, sent } = playing([call('read_file', { skill: 'poems', path: 'SKILL.md' })]);
  await run(model, { settings: { loading: 'cards-and-files' }, preload: ['notes'] });
  expect(sent()).not.toContain('Rhyme');
});

test('a fork that fails fails the turn', async () => {
  const events = await run(playing([load('review')], { failure: { kind: 'credit' } }).model);
  expect(failureOf(events)?.kind).toBe('credit');
});

test('as tools, skills get valid and distinct tool names', async () => {
  const { model, requests } = playing();
  await run(model, {
    skills: ['整理', 'skill_1', 'read_file', 'ok'].map((name) => skillNamed(name)),
    settings: { loading: 'tools' },
  });
  expect(requests[0].context.tools.map(({ name }) => name)).toEqual(['skill_1', 'skill_2', 'skill_3', 'ok']);
});

test('an unload takes the body and its files out, and the skill can be loaded again', async () => {
  const read = call('read_file', { skill: 'notes', path: 'a.md' });
  const { model, sent } = playing(
    [load('notes'), read],
    [call('unload_skill', { name: 'notes' })],
    [load('notes')],
  );
  await run(model, { settings: { unloading: true } });
  expect(sent(2)).not.toMatch(/Rules of notes|File A/);
  expect(sent(3)).toContain('Rules of notes');
});

test('the scratch folder holds what is attached and written, and refuses a path out of it', async () => {
  const write = (path) => call('write_file', { path, content: 'Draft.' });
  const { model, sent } = playing(
    [write('scratch/out.md'), write('../x')],
    [call('read_file', { path: 'scratch/in.csv' })],
  );
  const events = await run(model, {
    settings: { scratch: true },
    attachments: [textFile('in.csv', 'PRIVATE')],
  });
  expect(scratchOf(events).map(({ path }) => path)).toEqual(['in.csv', 'out.md']);
  expect(errors(events)).toHaveLength(1);
  expect([sent(1).includes('PRIVATE'), sent(2).includes('PRIVATE')]).toEqual([false, true]);
});

describe('scripts', () => {
  const script = (path) => [call('run_script', { skill: 'notes', path, args: 'a "b c"' })];
  const hostWith = (decision) => ({
    approve: vi.fn(async () => decision),
    runScript: vi.fn(async () => ({ status: 'ok', output: '42', written: [], read: ['a.md'] })),
    count: async (text) => text.length,
  });

  test('only the output is sent, and "always" is asked once', async () => {
    const { model, sent } = playing(script('run.py'), script('./run.py'));
    const host = hostWith('always');
    const events = await run(model, { host });
    expect([host.approve.mock.calls.length, host.runScript.mock.calls.length]).toEqual([1, 2]);
    expect(host.runScript.mock.calls[0][0].args).toEqual(['a', 'b c']);
    expect(sent()).not.toContain('SOURCE');
    expect(segmentsOf(contextOf(events)).find(({ layer }) => layer === 'file').texts).toEqual(['42']);
    expect(events.find(({ detail }) => detail).detail.keptOut).toBe('File A.\nprint("SOURCE")'.length);
  });

  test('allowed-tools approves nothing, and a refusal or a shell script is "not available"', async () => {
    const host = hostWith('refused');
    const skills = [{ ...notes, allowedTools: ['run_script', 'Bash'] }];
    const events = await run(playing(script('run.py'), script('go.sh')).model, { host, skills });
    expect(host.runScript).not.toHaveBeenCalled();
    expect(errors(events)).toEqual([
      expect.stringContaining('not available'),
      expect.stringContaining('not available'),
    ]);
  });
});
