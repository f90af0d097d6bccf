// One small trial that takes every path, and a model for it.
import type { Answer, SeenRequest } from '../../../e2e/support/model-server';
import { DEFAULT_SETTINGS } from '../../context/settings';
import { remoteModel } from '../../models/remote';
import { memoryStore, type CellStore } from '../engine/experiment';
import { withCells } from '../engine/jobs';
import { skill } from '../fixtures/model';
import { newPickExperiment, type PickExperiment } from '../picks/experiment';
import { pickJobs, runPicks } from '../picks/plan';
import { scorePicks } from '../picks/score';
import type { Prompt } from '../prompts/prompt';

const SKILLS = [
  skill('polish', 'Edits prose. Keeps {{ braces }} and "quotes".', { 'notes.md': 'Notes.' }),
  skill('chart', 'Draws charts.'),
];

const expecting = (name: string, text: string): Prompt => ({ text, expect: { kind: 'skill', name } });

export const PROMPTS: Prompt[] = [
  expecting('polish', 'polish 这段话\n"twice"\n'),
  expecting('polish', 'Read the notes, then polish'),
  expecting('chart', 'Draw a chart of {{ env.HOME }}, {{row}}, {% if %} and {# this, 50% \\n'),
  expecting('chart', 'file://README.md'),
  { text: 'package:path:join, or polish', expect: { kind: 'not', name: 'polish' } },
  { text: 'Hello', expect: { kind: 'none' } },
  { text: 'A chart, by the way', expect: { kind: 'none' } },
];

/** It picks the skill that the prompt names, unless the catalog tells it never to. */
export function picker({ prompt, last, text }: SeenRequest): Answer {
  if (prompt.includes('Read the notes') && last.role !== 'tool') {
    return {
      reasoning: 'First the notes.',
      calls: [{ tool: 'read_file', input: { skill: 'polish', path: 'notes.md' } }],
    };
  }
  const name = ['polish', 'chart'].find((name) => prompt.includes(name) && !text.includes(`Never ${name}`));
  return name ? { calls: [{ tool: 'load_skill', input: { name } }] } : { text: 'No skill fits.' };
}

export const outcomes = (experiment: PickExperiment, store: CellStore, model = experiment.arms[0]!.model) =>
  scorePicks(experiment, store, model).map(({ trials }) =>
    trials.map((repeats) => repeats.map((trial) => trial && `${trial.outcome} ${trial.loaded}`.trim())),
  );

export async function trialOn(
  provider: string,
  address: string,
  { key = '', prompts = PROMPTS, repeats = 1 } = {},
) {
  const endpoint = { provider, address, key };
  const id = provider === 'anthropic' ? 'claude-opus-4-5' : 'gpt-5.6';
  const model = remoteModel({ ...endpoint, id, window: null, price: { input: 1, output: 1 } });
  const planned = newPickExperiment({
    ...{ kind: 'catalog', skills: SKILLS, settings: DEFAULT_SETTINGS, model: model.info, prompts, repeats },
    challengers: [{ edits: [{ skill: 'chart', description: 'Never chart.' }] }],
  });
  const [jobs, store] = [await pickJobs(planned, SKILLS), memoryStore()];
  return {
    handover: { experiment: withCells(planned, jobs, store), jobs, store, endpoint },
    /** The same trial on our own runner. */
    async live() {
      const own = memoryStore();
      const experiment = await runPicks(planned, { models: [model], store: own }, SKILLS);
      return { outcomes: outcomes(experiment, own), store: own };
    },
  };
}
