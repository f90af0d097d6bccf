// The timeline: a run's log, as the steps that a reader follows.
import type { RunEvent } from '../../agent/events';
import { answerText, lastTurn } from '../../agent/log';
import type { Setup } from '../../context/conversation';

export interface Step {
  event: RunEvent;
  /** Where the event stands in the log. The bar shows this step by showing the log up to and with it. */
  index: number;
  /** On a prompt: the setup that is new with it. */
  setup?: Setup;
}

function isShown(event: RunEvent, index: number, events: readonly RunEvent[]): boolean {
  switch (event.type) {
    case 'reply':
      if (event.note !== undefined || answerText(event.parts).trim() !== '') return true;
      // The matcher's scores are the same for every request of a turn, so they are shown once.
      return (
        Boolean(event.scores?.length) &&
        !lastTurn(events.slice(0, index)).some(({ type }) => type === 'reply')
      );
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

export function stepsOf(events: readonly RunEvent[]): Step[] {
  return events.flatMap((event, index) => {
    const before = events[index - 1];
    if (!isShown(event, index, events)) return [];
    return event.type === 'prompt' && before?.type === 'setup'
      ? { event, index, setup: before }
      : { event, index };
  });
}

/** The steps that change what the bar shows, which are those that the arrows stop at. */
export const stopsOf = (steps: readonly Step[]): Step[] =>
  steps.filter(({ event }) =>
    event.type === 'reply'
      ? answerText(event.parts).trim() !== ''
      : event.type !== 'route' && event.type !== 'error',
  );
