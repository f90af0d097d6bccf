// What a teacher chooses from, when writing a lesson.
import m from '#messages/lesson-editor';
import agent from '#messages/agent';
import { OFFERED_LOADINGS } from '../context/loading';
import { PROFILES } from '../context/profiles';
import { series } from '../messages/format';
import { FEATS, type Action, type Goal, type Step } from '../workspace/lesson';

export const BLANK_STEP: Step = { title: '', text: '' };

/** How each kind of goal starts out, for a given skill. */
export const BLANK_GOALS: { [K in Goal['kind']]: (skill: string) => Extract<Goal, { kind: K }> } = {
  chose: () => ({ kind: 'chose', options: [m.task.yes(), m.task.no()], answer: 0 }),
  sent: () => ({ kind: 'sent', prompts: 1 }),
  picked: (skill) => ({ kind: 'picked', skill }),
  edited: (skill) => ({ kind: 'edited', skill, layer: 1 }),
  says: (skill) => ({ kind: 'says', skill, anyOf: [m.task.notFor()] }),
  moved: (skill) => ({ kind: 'moved', skill }),
  'in-bar': () => ({ kind: 'in-bar', layer: 2 }),
  happened: () => ({ kind: 'happened', feat: 'script' }),
  loading: () => ({ kind: 'loading', loading: 'up-front' }),
  profile: () => ({ kind: 'profile', profile: 'codex' }),
  'catalog-cut': () => ({ kind: 'catalog-cut' }),
  measured: () => ({ kind: 'measured' }),
  compared: () => ({ kind: 'compared' }),
  'trial-won': (skill) => ({ kind: 'trial-won', skill }),
  'own-skill': () => ({ kind: 'own-skill' }),
  downloaded: () => ({ kind: 'downloaded' }),
};

export const GOAL_KINDS = Object.keys(BLANK_GOALS) as Goal['kind'][];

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

const LAYERS: Option[] = [
  [1, m.layers.card()],
  [2, m.layers.body()],
  [3, m.layers.file()],
];
/** The goals whose skill may be null, and what that means. */
const NO_SKILL: Partial<Record<Goal['kind'], Option[]>> = {
  picked: [[null, m.noSkill()]],
  says: [[null, m.systemPrompt()]],
};

export function choicesOf(goal: Goal, skills: readonly { id: string; path: string }[]): Choice[] {
  const fields: Record<string, [label: string, options: Option[]]> = {
    skill: [
      m.fields.skill(),
      [...skills.map(({ id, path }): Option => [id, path]), ...(NO_SKILL[goal.kind] ?? [])],
    ],
    layer: [m.fields.layer(), LAYERS.slice(goal.kind === 'in-bar' ? 1 : 0)],
    prompts: [m.fields.prompts(), [1, 2, 3, 4, 5].map((count) => [count, String(count)])],
    feat: [m.fields.feat(), FEATS.map((feat) => [feat, m.feats[feat]()])],
    loading: [m.fields.loading(), OFFERED_LOADINGS.map((id) => [id, agent.loading[id].name()])],
    profile: [m.fields.profile(), Object.entries(PROFILES).map(([id, { name }]) => [id, name])],
    answer: [
      m.fields.answer(),
      goal.kind === 'chose' ? goal.options.map((option, index) => [index, option]) : [],
    ],
  };
  return Object.entries(goal).flatMap(([field, value]) => {
    const [label, options] = fields[field] ?? [];
    return label && options ? { field, label, value: value as Choice['value'], options } : [];
  });
}

/** What a learner reads when the teacher has not said what to do. A question's answers speak for themselves. */
export function describeGoal(goal: Goal, skills: readonly { id: string; path: string }[]): string | null {
  if (goal.kind === 'chose') return null;
  const chosen = choicesOf(goal, skills).flatMap(({ value, options }) =>
    options.flatMap(([option, name]) => (option === value ? name : [])),
  );
  const phrases = goal.kind === 'says' ? goal.anyOf : [];
  return m.task.doneWhen({ goal: [m.goals[goal.kind](), ...chosen, ...phrases].join(' · ') });
}

/** "Opens go-style", for a teacher who is checking a step's scene. */
export function describeAction(action: Action, pathOf: (skill: string) => string | undefined): string {
  switch (action.kind) {
    case 'view':
      return m.scene.view[action.view]();
    case 'open': {
      const folder = pathOf(action.skill);
      if (!folder) return m.scene.openMissing();
      return m.scene.open({ path: action.file ? `${folder}/${action.file}` : folder });
    }
    case 'new-chat':
      return m.scene.newChat();
    case 'prompt':
      return m.scene.prompt({ text: action.text });
    case 'settings': {
      const keys = Object.keys(action.settings) as (keyof typeof action.settings)[];
      return m.scene.settings({ names: series(keys.map((key) => m.scene.setting[key]())) });
    }
  }
}
