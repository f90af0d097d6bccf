import { expect, test } from 'vitest';
import { agentWith, skillNamed } from '../../e2e/support/agent';
import { PROFILES, type ProfileId } from '../context/profiles';
import { setupFor } from './setup';

const PROFILE_IDS = Object.keys(PROFILES) as ProfileId[];

test.each(PROFILE_IDS)('%s sends no catalog and no tool when there are no skills', (profile) => {
  expect(setupFor(agentWith([], { profile }))).toMatchObject({ catalog: null, tools: [] });
});

test.each(['opencode', 'gemini-cli'] as const)('%s sends a description once', (profile) => {
  const setup = setupFor(agentWith([skillNamed('notes', { description: 'Sorts notes.' })], { profile }));
  expect(JSON.stringify(setup).match(/Sorts notes/g)).toHaveLength(1);
});
