import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const realAgents: BuiltIn = {
  summary: m.realAgents.summary(),
  samples: ['weekly-report', 'go-style', 'sales-analysis'],
  props: { scribe: { description: m.realAgents.prop.description(), body: m.realAgents.prop.body() } },
  lesson: {
    id: 'real-agents',
    title: m.realAgents.title(),
    steps: [
      step(m.realAgents.first, {
        actions: [{ kind: 'new-chat' }, { kind: 'settings', settings: { profile: 'standard' } }],
        goal: { kind: 'profile', profile: 'gemini-cli' },
      }),
      step(m.realAgents.name, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'codex', descriptions: false } },
          { kind: 'open', skill: 'scribe', from: 'name:' },
          { kind: 'prompt', text: m.prompts.minutes() },
        ],
        goal: { kind: 'sent', prompts: 1 },
      }),
      step(m.realAgents.help, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'codex' } },
          { kind: 'prompt', text: m.prompts.minutes() },
        ],
        goal: { kind: 'picked', skill: 'scribe' },
      }),
      step(m.realAgents.another, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'claude-code' } },
          { kind: 'prompt', text: m.prompts.report() },
        ],
        goal: { kind: 'picked', skill: 'weekly-report' },
      }),
      step(m.realAgents.all, {
        goal: {
          kind: 'chose',
          options: [m.realAgents.all.a(), m.realAgents.all.b(), m.realAgents.all.c()],
          answer: 2,
        },
      }),
    ],
  },
};
