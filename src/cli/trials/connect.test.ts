import { expect, test } from 'vitest';
import { endpointOf } from './connect';

const at = (provider: string, address = 'http://127.0.0.1:1/v1') => ({ provider, address, id: 'model' });

test('our variable comes before the provider’s, unless it is empty', () => {
  expect(endpointOf(at('openai'), { SKILLPEEL_KEY: 'ours\n', OPENAI_API_KEY: 'theirs' }).key).toBe('ours');
  expect(endpointOf(at('openai'), { SKILLPEEL_KEY: '', OPENAI_API_KEY: 'theirs' }).key).toBe('theirs');
});

test('a provider’s key goes to no other provider', () => {
  const environment = { OPENAI_API_KEY: 'secret', ANTHROPIC_WORKSPACE_ID: 'team' };
  expect(endpointOf(at('compatible'), environment)).toMatchObject({ key: '', workspaceId: undefined });
  expect(endpointOf(at('anthropic'), environment)).toMatchObject({ key: '', workspaceId: 'team' });
});

test('a missing key is named before anything is sent', () => {
  expect(() => endpointOf(at('anthropic', 'https://api.anthropic.com/v1'), {})).toThrow(
    'Set SKILLPEEL_KEY or ANTHROPIC_API_KEY',
  );
});
