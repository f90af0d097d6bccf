import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const longChats: BuiltIn = {
  summary: m.longChats.summary(),
  lesson: {
    id: 'long-chats',
    title: m.longChats.title(),
    steps: [
      step(m.longChats.load, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { window: null, unloading: true } },
          { kind: 'prompt', text: m.prompts.report() },
        ],
        goal: { kind: 'picked', skill: 'weekly-report' },
      }),
      step(m.longChats.change, {
        actions: [{ kind: 'prompt', text: m.longChats.change.prompt() }],
        goal: { kind: 'picked', skill: 'go-style' },
      }),
      step(m.longChats.unload, {
        actions: [{ kind: 'open', skill: 'go-style' }],
        goal: { kind: 'happened', feat: 'unload' },
      }),
      step(m.longChats.fork, {
        actions: [
          { kind: 'open', skill: 'code-review', from: 'context: fork' },
          { kind: 'prompt', text: m.prompts.review() },
        ],
        goal: { kind: 'happened', feat: 'fork' },
      }),
      step(m.longChats.fill, {
        actions: [{ kind: 'prompt', text: m.prompts.trivia() }],
        goal: { kind: 'happened', feat: 'compaction' },
      }),
      step(m.longChats.clash, {
        actions: [
          { kind: 'view', view: 'compare' },
          { kind: 'settings', settings: { window: null } },
          { kind: 'open', skill: 'weekly-report' },
        ],
      }),
    ],
  },
};
