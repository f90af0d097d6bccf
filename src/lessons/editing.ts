// What a teacher chooses from, when writing a lesson.
import { LOADINGS, OFFERED_LOADINGS } from '../context/loading';
import { PROFILES } from '../context/profiles';
import type { Action, Feat, Goal, Step } from '../workspace/lesson';

export const BLANK_STEP: Step = { title: '', text: '' };

type Blank<K> = { name: string; make: (skill: string) => Extract<Goal, { kind: K }> };

/** Each kind of goal: its name, which completes "Done when…", and how it starts out for a given skill. */
export const GOAL_KINDS: { [K in Goal['kind']]: Blank<K> } = {
  chose: {
    name: 'A question is answered',
    make: () => ({ kind: 'chose', options: ['Yes', 'No'], answer: 0 }),
  },
  sent: { name: 'Prompts are sent', make: () => ({ kind: 'sent', prompts: 1 }) },
  picked: { name: 'A skill is picked', make: (skill) => ({ kind: 'picked', skill }) },
  edited: { name: 'A layer is edited', make: (skill) => ({ kind: 'edited', skill, layer: 1 }) },
  says: {
    name: 'A description has a phrase',
    make: (skill) => ({ kind: 'says', skill, anyOf: ['not for'] }),
  },
  moved: { name: 'A section is moved to a file', make: (skill) => ({ kind: 'moved', skill }) },
  'in-bar': { name: 'A body or file is in the bar', make: () => ({ kind: 'in-bar', layer: 2 }) },
  happened: { name: 'Something happens in a run', make: () => ({ kind: 'happened', feat: 'script' }) },
  loading: { name: 'A way of loading is chosen', make: () => ({ kind: 'loading', loading: 'up-front' }) },
  profile: { name: 'An agent is chosen', make: () => ({ kind: 'profile', profile: 'codex' }) },
  'catalog-cut': { name: 'The catalog is cut', make: () => ({ kind: 'catalog-cut' }) },
  measured: { name: 'The catalog is measured', make: () => ({ kind: 'measured' }) },
  compared: { name: 'A comparison is run', make: () => ({ kind: 'compared' }) },
  'trial-won': { name: 'A new description wins a trial', make: (skill) => ({ kind: 'trial-won', skill }) },
  'own-skill': { name: 'A valid skill is written', make: () => ({ kind: 'own-skill' }) },
  downloaded: { name: 'That skill is downloaded', make: () => ({ kind: 'downloaded' }) },
};

type Quiz = Extract<Goal, { kind: 'chose' }>;

/** Where the right answer stands among the new options, as it was or reworded. Null if it has been removed. */
export function answerAmong(options: readonly string[], old: Quiz): number | null {
  const right = old.options[old.answer] ?? '';
  if (options.includes(right)) return options.indexOf(right);
  const gone = old.options.filter((option) => !options.includes(option));
  const come = options.filter((option) => !old.options.includes(option));
  const reworded = come.length === gone.length ? come[gone.indexOf(right)] : undefined;
  return reworded === undefined ? null : options.indexOf(reworded);
}

type Option = readonly [value: string | number | null, name: string];

/** A field of a goal that takes one of a few values. */
export interface Choice {
  field: string;
  label: string;
  value: Option[0];
  options: Option[];
}

const FEAT_NAMES: Record<Feat, string> = {
  script: 'A script runs',
  unload: 'A skill is unloaded',
  fork: 'A skill runs in a fork',
  compaction: 'Old turns are dropped or summarised',
};
const LAYERS: Option[] = [
  [1, '1: the card'],
  [2, '2: the body'],
  [3, '3: a file'],
];
/** The goals whose skill may be null, and what that means. */
const NO_SKILL: Partial<Record<Goal['kind'], Option[]>> = {
  picked: [[null, 'No skill']],
  says: [[null, 'The system prompt instead']],
};

export function choicesOf(goal: Goal, skills: readonly { id: string; path: string }[]): Choice[] {
  const fields: Record<string, [label: string, options: Option[]]> = {
    skill: ['Skill', [...skills.map(({ id, path }): Option => [id, path]), ...(NO_SKILL[goal.kind] ?? [])]],
    layer: ['Layer', LAYERS.slice(goal.kind === 'in-bar' ? 1 : 0)],
    prompts: ['How many', [1, 2, 3, 4, 5].map((count) => [count, String(count)])],
    feat: ['What', Object.entries(FEAT_NAMES)],
    loading: ['Loading', OFFERED_LOADINGS.map((id) => [id, LOADINGS[id].name])],
    profile: ['Agent', Object.entries(PROFILES).map(([id, { name }]) => [id, name])],
    answer: [
      'Right answer',
      goal.kind === 'chose' ? goal.options.map((option, index) => [index, option]) : [],
    ],
  };
  return Object.entries(goal).flatMap(([field, value]) => {
    const [label, options] = fields[field] ?? [];
    return label && options ? { field, label, value: value as Choice['value'], options } : [];
  });
}

/** "Opens go-style", for a teacher who is checking a step's scene. */
export function describeAction(action: Action, pathOf: (skill: string) => string | undefined): string {
  switch (action.kind) {
    case 'view':
      return `Shows the ${action.view} tab`;
    case 'open':
      return `Opens ${[pathOf(action.skill) ?? 'a missing skill', action.file].filter(Boolean).join('/')}`;
    case 'new-chat':
      return 'Starts a new chat';
    case 'prompt':
      return `Types “${action.text}”`;
    case 'settings':
      return `Sets ${Object.keys(action.settings).join(', ').replace('profile', 'agent')}`;
  }
}
