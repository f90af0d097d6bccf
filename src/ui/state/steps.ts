// The timeline: a run's log, as the steps that a reader follows.
import type { RunEvent } from '../../agent/events';
import { answerText, modelOf } from '../../agent/log';
import type { Setup } from '../../context/conversation';
import { PROFILES } from '../../context/profiles';
import type { ModelInfo } from '../../models/model';

export interface Step {
  event: RunEvent;
  /** Where the event stands in the log. The bar shows this step by showing the log up to and with it. */
  index: number;
  /** On a prompt: the setup that is new with it. */
  setup?: Setup;
  /** The model that was asked last before it. */
  model: ModelInfo | null;
}

/** What the model saw of the cards. The log does not say which descriptions an agent's budget took away. */
export function seenIn({ namesOnly, profile }: Setup): 'sawNames' | 'sawCatalog' | 'sawCards' {
  if (namesOnly) return 'sawNames';
  return Object.entries(PROFILES).some(([id, { limit }]) => id === profile && limit)
    ? 'sawCatalog'
    : 'sawCards';
}

function isShown(event: RunEvent, firstReply: boolean): boolean {
  switch (event.type) {
    case 'reply':
      if (event.note !== undefined || answerText(event.parts).trim() !== '') return true;
      // The matcher's scores are the same for every request of a turn, so they are shown once.
      return firstReply && Boolean(event.scores?.length);
    case 'result':
      return event.detail.kind !== 'receipt';
    case 'setup':
    case 'request':
    case 'approval':
    case 'end':
      return false;
    default:
      return true;
  }
}

/** A step stays the same object while its run grows, so that it is not drawn again. */
const known = new WeakMap<RunEvent, Step>();

export function stepsOf(events: readonly RunEvent[]): Step[] {
  const steps: Step[] = [];
  let [model, replied]: [ModelInfo | null, boolean] = [null, false];
  for (const [index, event] of events.entries()) {
    const before = events[index - 1];
    const setup = event.type === 'prompt' && before?.type === 'setup' ? before : undefined;
    if (isShown(event, !replied)) {
      const old = known.get(event);
      const step =
        old?.index === index && old.setup === setup && old.model === model
          ? old
          : { event, index, setup, model };
      known.set(event, step);
      steps.push(step);
    }
    if (event.type === 'prompt' || event.type === 'reply') replied = event.type === 'reply';
    model = modelOf([event]) ?? model;
  }
  return steps;
}

/** The steps that change what the bar shows, which are those that the arrows stop at. */
export const stopsOf = (steps: readonly Step[]): Step[] =>
  steps.filter(({ event }) =>
    event.type === 'reply'
      ? answerText(event.parts).trim() !== ''
      : event.type !== 'route' && event.type !== 'error',
  );
