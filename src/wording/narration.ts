// One plain line for each step of a run, for someone who has never seen one.
import type { RunEvent } from '../agent/events';

export function narrate(event: RunEvent): string {
  switch (event.type) {
    case 'prompt':
      return 'You ask. The model sees only each skill’s name and description.';
    case 'load':
      return `It picks ${event.name}, and that skill’s instructions are loaded.`;
    case 'read':
      return `The instructions point to ${event.file}, so it reads that file.`;
    case 'reply':
      return 'It answers. Everything hatched was never sent, and cost nothing.';
    case 'result':
      if (event.detail.kind === 'script') return 'It runs a script. Only the output is sent back.';
      if (event.detail.kind === 'fork') return 'The skill works elsewhere. Only its result comes back.';
      return 'It calls a tool, and the result is added.';
    default:
      return 'Text leaves the context, to make room.';
  }
}
