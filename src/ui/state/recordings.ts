import { locale } from '#messages/locale';
import m from '#messages/samples';
import type { Run } from '../../agent/events';
import { answerOf, modelOf, picksOf } from '../../agent/log';
import type { Workspace, WorkspaceSkill } from '../../workspace/workspace';
import { sampleLanguage } from './samples';

/** What `npm run record` writes. A real run that has a flaw is followed by a scripted example of the same prompt. */
export type Recordings = { version: 1 } & Pick<
  Workspace,
  'runs' | 'cells' | 'comparisons' | 'pickExperiments'
>;

/** The recordings that ship with the site. */
export async function loadRecordings(): Promise<Recordings> {
  const response = await fetch('recordings.json');
  if (!response.ok) throw new Error(m.noRecordings({ status: String(response.status) }));
  return response.json();
}

/** The recordings were made in English, on the English samples. Beside any other page or samples, they must say so. */
export const isForeignRecording = (
  { recorded }: Pick<Run, 'recorded'>,
  skills: readonly WorkspaceSkill[],
): boolean => recorded === 'sample' && (locale.language !== 'en' || sampleLanguage(skills) !== 'en');

const IN_ENGLISH = new Map([
  [
    '帮我写周报：搜索上线了，账单还在等法务，下周做新手引导。',
    'Write my weekly report: shipped search, billing is stuck on legal, onboarding is next.',
  ],
  ['哪个地区的销售额最高？', 'Which region had the highest sales revenue?'],
  [
    '审查这段代码有没有 bug：def mean(xs): return sum(xs) / len(xs)',
    'Review this code for bugs: def mean(xs): return sum(xs) / len(xs)',
  ],
  ['葡萄牙的首都是哪里？', 'What is the capital of Portugal?'],
]);

/** The prompt whose recordings to offer after this one: itself, or for a suggestion its English counterpart. */
export const recordedPrompt = (prompt: string): string => IN_ENGLISH.get(prompt) ?? prompt;

/** What a newcomer is shown: a real model's run that loads a skill and answers. */
export function firstRun({ runs }: Recordings): Run {
  const real = runs.filter(({ events }) => modelOf(events)?.kind !== 'scripted');
  const run = real.find(({ events, flaw }) => !flaw && picksOf(events).length > 0 && answerOf(events));
  if (!run) throw new Error(m.noRun());
  return run;
}
