import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { FIFTY_CARDS } from './fifty-cards';
import { step } from './step';

export const fifty: BuiltIn = {
  summary: m.fifty.summary(),
  samples: [],
  props: Object.fromEntries(
    Object.entries(FIFTY_CARDS).map(([name, description]) => [
      name,
      { description, body: '这个技能只用来测量目录的大小，没有具体的步骤。' },
    ]),
  ),
  lesson: {
    id: 'fifty',
    title: m.fifty.title(),
    steps: [
      step(m.fifty.measure, {
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'standard', window: 200000 } },
        ],
        goal: { kind: 'measured' },
      }),
      step(m.fifty.codex, { goal: { kind: 'profile', profile: 'codex' } }),
      step(m.fifty.claudeCode, {
        actions: [{ kind: 'settings', settings: { profile: 'claude-code', window: 200000 } }],
        goal: { kind: 'catalog-cut' },
      }),
      step(m.fifty.tooMany),
    ],
  },
};
