import { expect, test } from 'vitest';
import { agentWith, skillNamed } from '../../../e2e/support/agent';
import { setupFor } from '../../agent/setup';
import { seenIn } from './steps';

test.each([
  ['standard', 'sawCards'],
  ['codex', 'sawNames'],
  ['claude-code', 'sawCatalog'],
  ['copilot', 'sawCatalog'],
] as const)('under %s, a step claims descriptions only if they were sent', (profile, seen) => {
  const setup = setupFor(agentWith([skillNamed('notes')], { profile, catalogBudget: 10 }));
  expect(seenIn(setup)).toBe(seen);
  expect(JSON.stringify(setup).includes('Does notes work.')).toBe(seen === 'sawCards');
});
