// Tries a model on everything that Skillpeel asks of one, through the real loop and with a skill of our own.
import { DEFAULT_SETTINGS } from '../context/settings';
import { coldUsage, costOf } from '../models/cost';
import type { Failure, Model, ModelInfo, Usage } from '../models/model';
import { isFatal } from '../models/retry';
import { textFile } from '../skills/file-text';
import { readSkill } from '../skills/manifest';
import type { Skill } from '../skills/skill';
import type { RunEvent } from './events';
import { answerOf, failureOf, picksOf, requestCount, usageOf } from './log';
import { runTurn } from './loop';

export const CHECK_STEPS = ['answer', 'pick', 'read', 'second-turn', 'usage'] as const;
export type CheckStep = (typeof CHECK_STEPS)[number];

/** `missed`: the requests went through, but what came back was not what was asked for. */
export type StepOutcome = { kind: 'passed' | 'missed' | 'skipped' } | { kind: 'failed'; failure: Failure };

export interface ModelCheck {
  model: ModelInfo;
  /** A step that is absent has not been reached yet. */
  steps: Partial<Record<CheckStep, StepOutcome>>;
  requests: number;
  usage: Usage | null;
}

/** It stands only in the file, so an answer that has it has read the file's text. */
const CODE = '4827';
const SKILL_MD = `---
name: parcel-locker
description: Knows the code of the office's parcel locker. Use when the user asks for the locker code.
---
Read references/code.md, then give the code in one sentence.
`;
const SETTINGS = { ...DEFAULT_SETTINGS, maxRequests: 4 };

function lockerSkill(): Skill {
  const files = [textFile('SKILL.md', SKILL_MD), textFile('references/code.md', `The code is ${CODE}.\n`)];
  return readSkill({ path: 'parcel-locker', entry: 'SKILL.md', files });
}

/** A guess on the high side, with room for a model that reasons. `dollars` is null when the price is unknown. */
export function checkForecast(model: ModelInfo): {
  requests: number;
  tokens: number;
  dollars: number | null;
} {
  const usage = coldUsage(model, 3500, 1000);
  return { requests: 5, tokens: usage.input + usage.output, dollars: costOf(usage, model.price) };
}

function outcomeOf(events: readonly RunEvent[], isRight: boolean): StepOutcome {
  const failure = failureOf(events);
  return failure ? { kind: 'failed', failure } : { kind: isRight ? 'passed' : 'missed' };
}

/** Nothing is retried, so that the result shows what the provider did. */
export async function checkModel(
  model: Model,
  signal: AbortSignal,
  onProgress?: (soFar: ModelCheck) => void,
): Promise<ModelCheck> {
  const steps: ModelCheck['steps'] = {};
  const turn = (prompt: string, skills: Skill[], history?: RunEvent[]): Promise<RunEvent[]> =>
    runTurn({ model, signal, settings: SETTINGS, prompt, skills, history });
  const soFar = (events: RunEvent[]): ModelCheck => ({
    model: model.info,
    steps: { ...steps },
    requests: requestCount(events),
    usage: usageOf(events),
  });

  const plain = await turn('What is 17 plus 25? Answer with the number.', []);
  steps.answer = outcomeOf(plain, answerOf(plain).trim() !== '');
  onProgress?.(soFar(plain));

  let chat: RunEvent[] = [];
  const obstacle = failureOf(plain);
  if (!signal.aborted && !(obstacle && isFatal(obstacle))) {
    const skills = [lockerSkill()];
    chat = await turn('What is the code of the parcel locker?', skills);
    const picked = picksOf(chat).length > 0;
    const knowsCode = answerOf(chat).includes(CODE);
    const hasTools = !chat.some(
      (event) => event.type === 'reply' && event.note?.kind === 'constrained-choice',
    );
    steps.pick = picked ? { kind: 'passed' } : outcomeOf(chat, false);
    steps.read = picked && (hasTools || failureOf(chat)) ? outcomeOf(chat, knowsCode) : { kind: 'skipped' };
    onProgress?.(soFar([...plain, ...chat]));

    if (!failureOf(chat)) {
      chat = await turn('Say that again, as briefly as you can.', skills, chat);
      steps['second-turn'] = outcomeOf(chat, !knowsCode || answerOf(chat).includes(CODE));
    }
  }

  const events = [...plain, ...chat];
  const replies = events.filter((event) => event.type === 'reply');
  if (replies.length > 0) {
    steps.usage = { kind: replies.every(({ usage }) => usage && usage.output > 0) ? 'passed' : 'missed' };
  }
  for (const step of CHECK_STEPS) steps[step] ??= { kind: 'skipped' };
  return soFar(events);
}
