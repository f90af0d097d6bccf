import { entriesOf, type RunEvent } from '../agent/events';
import { failureOf, flatten, picksOf } from '../agent/log';
import type { Settings } from '../context/settings';
import { standingOf, turnStarts } from '../context/standing';
import { hashText } from '../skills/hash';
import { bundledFiles, type Skill } from '../skills/skill';
import type { Feat, Goal } from '../workspace/lesson';
import { sameBytes } from '../workspace/skill-record';

/** All that a goal can look at. */
export interface Snapshot {
  skills: readonly Skill[];
  /** Those that the learner wrote, and that are valid. */
  ownSkills: readonly Skill[];
  settings: Settings;
  /** The settings that each one's last choice in this tab made: a new object, even if it already stood so. */
  chosen: Partial<Record<keyof Settings, Settings>>;
  /** The open run, unless it was recorded by someone else. */
  events: readonly RunEvent[];
  /** The events of all that the learner has done in this tab, in any run. It only grows. */
  logged: readonly RunEvent[];
  /** What the learner has put in the bar by its chips. A null file is the body. */
  previews: readonly { skill: string; file: string | null }[];
  /** `tokens` is as the bar shows it; `cut` counts the descriptions that are not sent whole. */
  catalog: { tokens: number; cut: number };
  /** How many scripts have been run from the editor, with success. */
  scriptsRun: number;
  downloads: number;
  /** The ids of the comparisons that have answers to set side by side. */
  compared: readonly string[];
  /** The trials in which another description has beaten A. */
  trialsWon: readonly { id: string; skill: string }[];
}

export interface Attempt {
  /** As things stood when the step opened. */
  before: Snapshot;
  now: Snapshot;
  /** The number that the learner typed, or the option that they chose. */
  answer: number | null;
  /** What was there before the lesson began, from `givenIn`. */
  given: readonly string[];
  /** An earlier step set the same goal, so what the learner made for that one does not count. */
  again: boolean;
}

/** The ids of the skills and experiments, and the hashes of the texts that a task may ask for. */
export const givenIn = ({ skills, settings, compared, trialsWon }: Snapshot): string[] => [
  ...compared,
  ...trialsWon.map(({ id }) => id),
  ...skills.flatMap(({ id, description }) => [id, hashText(description ?? '')]),
  hashText(settings.systemPrompt ?? ''),
];

/** A learner may round the figure that they read. */
const MEASURING_SLACK = 0.02;

/** The settings that decide how much of the catalog is cut. */
const CUTTING = ['profile', 'window', 'catalogBudget', 'descriptions', 'loading'] as const;

const succeeded = (turn: readonly RunEvent[]): boolean =>
  turn.some(({ type }) => type === 'end') && !failureOf(turn);

const turnsOf = (events: readonly RunEvent[]): RunEvent[][] =>
  turnStarts(events).map((start, index, starts) => events.slice(start, starts[index + 1]));

function featOf(event: RunEvent): Feat | null {
  if (event.type === 'unload' || event.type === 'compaction') return event.type;
  if (event.type !== 'result' || event.failed) return null;
  if (event.detail.kind === 'script') return event.detail.status === 'ok' ? 'script' : null;
  return event.detail.kind === 'fork' ? 'fork' : null;
}

/** The name of a skill that the chat has loaded, and that so cannot be picked again. A null id is any skill. */
export function alreadyLoaded(chat: readonly RunEvent[], id: string | null): string | undefined {
  const { said, carried } = standingOf(entriesOf(chat));
  const bodies = [
    ...carried.filter(({ layer }) => layer === 'body'),
    ...said.filter((one) => one.type === 'load'),
  ];
  return bodies.find(({ skill }) => id === null || skill === id)?.name;
}

function picked(turn: readonly RunEvent[], chat: readonly RunEvent[], id: string | null): boolean {
  const picks = picksOf(turn).map(({ skill }) => skill);
  if (id !== null) return picks.includes(id);
  // Beside a loaded body, a prompt that calls for it also loads nothing.
  const end = chat.findIndex((event) => event.type === 'end' && turn.includes(event));
  return picks.length === 0 && end >= 0 && alreadyLoaded(chat.slice(0, end), null) === undefined;
}

function edited(old: Skill, skill: Skill, layer: 1 | 2 | 3): boolean {
  if (layer === 1) return skill.description !== null && skill.description !== old.description;
  // Broken frontmatter also changes the body, but is no edit of it.
  if (layer === 2) return skill.description !== null && skill.body !== old.body;
  // A skill that another tab has put back holds copies of its files.
  return bundledFiles(skill).some(
    (file) => !old.files.some((was) => was.path === file.path && sameBytes(was, file)),
  );
}

function moved(old: Skill, skill: Skill): boolean {
  const added = bundledFiles(skill).filter(({ path }) => !old.files.some((file) => file.path === path));
  return skill.body.length < old.body.length && added.some(({ path }) => skill.body.includes(path));
}

const skillIn = ({ skills }: Snapshot, id: string): Skill | undefined =>
  skills.find((skill) => skill.id === id);

export function isMet(goal: Goal, { before, now, answer, given: atStart, again }: Attempt): boolean {
  const given = again ? [...atStart, ...givenIn(before)] : atStart;
  // A setting that the teacher left as the task wants it must still be chosen, as must one that another tab's step has made.
  const chosen = (key: keyof Settings): Settings | undefined =>
    now.chosen[key] === before.chosen[key] ? undefined : now.chosen[key];
  const fresh = now.logged.slice(before.logged.length);
  const turn = turnsOf(fresh).at(-1) ?? [];
  switch (goal.kind) {
    case 'sent':
      return succeeded(turn) && turnsOf(now.events).filter(succeeded).length >= goal.prompts;
    case 'picked':
      return succeeded(turn) && picked(turn, now.events, goal.skill);
    case 'happened':
      return (
        (goal.feat === 'script' && now.scriptsRun > before.scriptsRun) ||
        flatten(fresh).some((event) => featOf(event) === goal.feat)
      );
    case 'in-bar': {
      const previewed = now.previews.filter(
        (one) => !before.previews.includes(one) && (one.file === null ? 2 : 3) === goal.layer,
      );
      const ran = fresh.flatMap((event) =>
        (goal.layer === 2 && event.type === 'load') || (goal.layer === 3 && event.type === 'read')
          ? event
          : [],
      );
      return [...previewed, ...ran].some(({ skill }) => !goal.skill || skill === goal.skill);
    }
    case 'loading':
      return chosen('loading')?.loading === goal.loading && now.settings.loading === goal.loading;
    case 'profile':
      return chosen('profile')?.profile === goal.profile && now.settings.profile === goal.profile;
    case 'catalog-cut': {
      const stands = (made?: Settings): boolean => CUTTING.every((key) => now.settings[key] === made?.[key]);
      return (
        now.catalog.cut > 0 &&
        (CUTTING.map(chosen).some(stands) ||
          (stands(before.settings) && now.catalog.cut !== before.catalog.cut))
      );
    }
    case 'edited':
    case 'moved': {
      const [old, skill] = [skillIn(before, goal.skill), skillIn(now, goal.skill)];
      if (!old || !skill) return false;
      return goal.kind === 'moved' ? moved(old, skill) : edited(old, skill, goal.layer);
    }
    case 'says': {
      const text = goal.skill === null ? now.settings.systemPrompt : skillIn(now, goal.skill)?.description;
      const phrases = goal.anyOf.map((phrase) => phrase.trim().toLowerCase()).filter(Boolean);
      if (!text || given.includes(hashText(text))) return false;
      return phrases.some((phrase) => text.toLowerCase().includes(phrase));
    }
    case 'compared':
      return now.compared.some((id) => !given.includes(id));
    case 'trial-won':
      return now.trialsWon.some(({ id, skill }) => skill === goal.skill && !given.includes(id));
    case 'measured':
      return answer !== null && Math.abs(answer - now.catalog.tokens) <= now.catalog.tokens * MEASURING_SLACK;
    case 'chose':
      return answer === goal.answer;
    case 'own-skill':
      // A skill that was only begun when the step opened, as after a reload, may still be finished.
      return now.ownSkills.some(
        ({ id }) => !atStart.includes(id) && !(again && before.ownSkills.some((old) => old.id === id)),
      );
    case 'downloaded':
      return now.downloads > before.downloads;
  }
}
