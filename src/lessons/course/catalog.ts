import m from '#messages/course';
import type { BuiltIn } from '../built-in';
import { step } from './step';

export const catalog: BuiltIn = {
  summary: m.catalog.summary(),
  lesson: {
    id: 'catalog',
    title: m.catalog.title(),
    steps: [
      step(m.catalog.find, {
        actions: [{ kind: 'view', view: 'catalog' }],
        goal: { kind: 'chose', options: ['go-style', 'polish-prose', 'weekly-report'], answer: 1 },
      }),
      step(m.catalog.mend, {
        goal: { kind: 'says', skill: 'polish-prose', anyOf: ['not for', '不用于', '不适用'] },
      }),
      step(m.catalog.shorten, {
        goal: {
          kind: 'chose',
          options: [m.catalog.shorten.a(), m.catalog.shorten.b(), m.catalog.shorten.c()],
          answer: 1,
        },
      }),
    ],
  },
};
