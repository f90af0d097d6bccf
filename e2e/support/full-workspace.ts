// A small workspace that holds every kind of record and of event, each made by the code that makes it in the app.
import { newRun, type RunEvent } from '../../src/agent/events';
import { runTurn } from '../../src/agent/loop';
import type { TurnOptions } from '../../src/agent/turn';
import type { Settings } from '../../src/context/settings';
import { matcher } from '../../src/models/matcher';
import type { Model } from '../../src/models/model';
import { textFile } from '../../src/skills/file-text';
import { hashFiles } from '../../src/skills/hash';
import { newPickExperiment } from '../../src/experiments/picks/experiment';
import { DEFAULT_COLUMNS } from '../../src/experiments/answers/draft';
import type { Plan } from '../../src/experiments/answers/comparison';
import { newComparison, runComparison } from '../../src/experiments/answers/run';
import { memoryStore } from '../../src/experiments/engine/experiment';
import { runPicks } from '../../src/experiments/picks/plan';
import type { Prompt } from '../../src/experiments/prompts/prompt';
import { emptyWorkspace, type Workspace } from '../../src/workspace/workspace';
import { agentWith, call, playing, say, skillNamed } from './agent';

const plain = skillNamed('minutes', {
  description: 'Sorts meeting notes into minutes (会议纪要).',
  body: `Read format.md, then run count.js.\n\n${'先写结论，再写待办。'.repeat(30)}`,
  files: { 'format.md': 'Decisions first.\r\n', 'count.js': 'console.log(3)' },
});
const minutes = {
  ...plain,
  files: [...plain.files, { path: 'seal.bin', bytes: Uint8Array.of(0, 255, 128) }],
};
const skills = [minutes, skillNamed('review', { description: 'Reviews code.', fields: 'context: fork' })];
const { signal } = new AbortController();
const usage = { input: 500, cachedInput: 100, cacheWrite: 0, output: 20 };

/** Its answers are written here, so it carries no model's name. */
function scripted(...replies: Parameters<typeof playing>): Model {
  const info = { kind: 'scripted', provider: 'scripted', id: '', window: null, price: null } as const;
  return { ...playing(...replies).model, info };
}

const turn = (
  model: Model,
  prompt: string,
  settings: Partial<Settings>,
  options: Partial<TurnOptions> = {},
) => runTurn({ ...agentWith(skills, settings), model, prompt, signal, ...options });

async function logs(): Promise<RunEvent[][]> {
  const thought = {
    type: 'reasoning',
    text: 'Hm.',
    providerData: { some: { signature: 'x', $text: 1 } },
  } as const;
  const busy = scripted(
    [thought, call('load_skill', { name: 'minutes' }), call('load_skill', { name: 'unknown' })],
    [call('read_file', { skill: 'minutes', path: 'format.md' })],
    [call('run_script', { skill: 'minutes', path: 'count.js', args: [] })],
    [call('write_file', { path: 'out.md', content: '3' }), call('unload_skill', { name: 'minutes' })],
    [call('load_skill', { name: 'review' })],
    [say('Reviewed.')],
    { parts: [say('Three decisions were made.')], usage },
  );
  const host: TurnOptions['host'] = {
    approve: async () => 'once',
    runScript: async () => ({ status: 'ok', output: '3', written: [textFile('n.txt', '3')], read: [] }),
  };
  const routed = await turn(matcher, 'Sort my meeting notes', { loading: 'router' });
  const failure = { kind: 'server' } as const;
  let measured = 0;
  const crowded = { measure: async () => (measured++ ? 1 : 1e6), chooseRemedy: async () => 'drop' as const };
  return [
    await turn(scripted({ failure }), 'Again', {}, { history: routed, host: crowded, edited: true }),
    await turn(
      busy,
      '整理会议纪要',
      { scratch: true, unloading: true },
      { host, attachments: [textFile('in.md', 'x')] },
    ),
  ];
}

export async function fullWorkspace(): Promise<Workspace> {
  const agent = agentWith(skills, { pinned: ['review'] });
  const runs = (await logs()).map((events, at) => ({
    ...newRun(events),
    startedAt: `2026-12-0${at + 1}T12:00:00.000Z`,
  }));

  const checks: Plan['checks'] = [{ kind: 'contains', text: 'Done' }];
  const plan = {
    prompt: 'Sort these notes.',
    skill: 'minutes',
    columns: [...DEFAULT_COLUMNS],
    repeats: 1,
    checks,
  };
  const model = scripted();
  const store = memoryStore();
  const comparison = await runComparison(newComparison(plan, agent, model.info), agent, {
    models: [model],
    store,
  });

  const prompts: Prompt[] = [
    { text: 'Sort my meeting notes', expect: { kind: 'skill', name: 'minutes' }, modelLabelled: true },
    { text: 'What is the time?', expect: { kind: 'none' } },
  ];
  const challengers = [{ edits: [{ skill: 'minutes', description: 'Writes minutes.' }] }];
  const setup = {
    ...agent,
    kind: 'descriptions',
    skill: 'minutes',
    challengers,
    prompts,
    repeats: 1,
  } as const;
  const picks = await runPicks(newPickExperiment({ ...setup, model: model.info }), {
    models: [model],
    store,
  });

  const { details } = emptyWorkspace('full', '会议 minutes');
  return {
    id: 'full',
    details: {
      ...details,
      note: 'Watch the *bar*.',
      settings: agent.settings,
      suggestions: ['Sort my meeting notes'],
      draft: 'An unsent prompt',
      openRun: runs[1]!.id,
      compareDraft: { plan, shown: comparison.id, turn: '', written: false },
    },
    skills: skills.map(({ id, path, entry, files }, position) => ({
      id,
      path,
      entry,
      files,
      position,
      enabled: true,
      imported: hashFiles(files),
    })),
    runs,
    cells: store.all,
    comparisons: [comparison],
    promptSets: [{ id: 'set', name: 'Two prompts', prompts }],
    pickExperiments: [picks],
    trialDrafts: [{ id: 'minutes', variants: challengers }],
    lessons: [
      {
        id: 'lesson',
        title: 'Minutes',
        steps: [
          {
            title: 'Send',
            text: 'Try it.',
            task: { text: 'Send a prompt.', goal: { kind: 'sent', prompts: 2 } },
          },
        ],
      },
    ],
  };
}
