// A lesson is plain data, so a teacher's own travels with a workspace. Skills are named by id.
import * as z from 'zod/mini';
import { LOADINGS, type LoadingId } from '../context/loading';
import { PROFILES, type ProfileId } from '../context/profiles';

export const LESSON_VIEWS = ['playground', 'catalog', 'compare', 'trials'] as const;
export type LessonView = (typeof LESSON_VIEWS)[number];

/** Things that a run's log can show. */
export const FEATS = ['script', 'unload', 'fork', 'compaction'] as const;
export type Feat = (typeof FEATS)[number];

const text = z.string();
const positive = z.int().check(z.positive());
const loading = z.enum(Object.keys(LOADINGS) as LoadingId[]);
const profile = z.enum(Object.keys(PROFILES) as ProfileId[]);

/** What the app looks for, to tell that a task is done. */
const goalSchema = z.discriminatedUnion('kind', [
  // The open conversation has this many finished turns.
  z.object({ kind: z.literal('sent'), prompts: positive }),
  // Its last turn picked this skill; with null, no skill.
  z.object({ kind: z.literal('picked'), skill: z.nullable(text) }),
  z.object({ kind: z.literal('happened'), feat: z.enum(FEATS) }),
  // A body (2) or a file (3) is in the bar, by a run or by a preview. With no skill named, any skill's will do.
  z.object({ kind: z.literal('in-bar'), layer: z.literal([2, 3]), skill: z.optional(text) }),
  z.object({ kind: z.literal('loading'), loading }),
  z.object({ kind: z.literal('profile'), profile }),
  // The profile has cut or dropped a description.
  z.object({ kind: z.literal('catalog-cut') }),
  z.object({ kind: z.literal('edited'), skill: text, layer: z.literal([1, 2, 3]) }),
  // The skill's description, or with null the system prompt, holds one of the phrases, in any case.
  z.object({ kind: z.literal('says'), skill: z.nullable(text), anyOf: z.array(text) }),
  // A part of the body has gone into a file that the body now names.
  z.object({ kind: z.literal('moved'), skill: text }),
  z.object({ kind: z.literal('compared') }),
  // Another description of the skill beat A in a trial.
  z.object({ kind: z.literal('trial-won'), skill: text }),
  // The learner typed the catalog's size in tokens.
  z.object({ kind: z.literal('measured') }),
  // The learner chose the option at `answer`, counted from 0.
  z.object({ kind: z.literal('chose'), options: z.array(text), answer: z.int().check(z.nonnegative()) }),
  // The workspace holds a skill with no error or warning of its own, whose description and body the learner wrote.
  z.object({ kind: z.literal('own-skill') }),
  // The learner downloaded such a skill.
  z.object({ kind: z.literal('downloaded') }),
]);

/** The settings that a step may make. */
export const stepSettingsSchema = z.partial(
  z.object({
    profile,
    loading,
    window: z.nullable(positive),
    unloading: z.boolean(),
    descriptions: z.boolean(),
  }),
);

/**
 * Sets the scene when a step opens. A shared lesson is untrusted, so none of these calls a model, runs a
 * script, sets a provider or changes a skill: a prompt is put in the box, and the learner sends it.
 */
const actionSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('view'), view: z.enum(LESSON_VIEWS) }),
  // The editor is scrolled to the words in `from`.
  z.object({ kind: z.literal('open'), skill: text, file: z.optional(text), from: z.optional(text) }),
  z.object({ kind: z.literal('new-chat') }),
  z.object({ kind: z.literal('prompt'), text }),
  z.object({ kind: z.literal('settings'), settings: stepSettingsSchema }),
]);

/** `text` says what to do, and `debrief` what to notice once the goal is met. Both are Markdown. */
const taskSchema = z.object({ text, goal: goalSchema, debrief: z.optional(text) });

/** A step with no task is a note. Its text is Markdown. */
const stepSchema = z.object({
  title: text,
  text,
  task: z.optional(taskSchema),
  actions: z.optional(z.array(actionSchema)),
});

export const lessonSchema = z.object({ id: text, title: text, steps: z.array(stepSchema) });

export type Goal = z.infer<typeof goalSchema>;
export type Action = z.infer<typeof actionSchema>;
export type StepSettings = z.infer<typeof stepSettingsSchema>;
export type Task = z.infer<typeof taskSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Lesson = z.infer<typeof lessonSchema>;
