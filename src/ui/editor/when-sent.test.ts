import { expect, test } from 'vitest';
import { whenSent } from './when-sent';

test.each([
  ['on-demand', 'a', /model picks/, /reads it/],
  ['pinned', 'a', /up front/, /reads it/],
  ['pinned', 'b', /model picks/, /reads it/],
  ['up-front', 'b', /up front/, /up front/],
  ['by-hand', 'b', /\/name/, /reads it/],
] as const)('under %s, with a pinned, skill %s', (loading, skill, body, file) => {
  expect(whenSent({ loading, pinned: ['a'] }, skill)).toMatchObject({
    body: expect.stringMatching(body),
    file: expect.stringMatching(file),
  });
});

test.each([
  ['on-demand', undefined],
  ['tools', undefined],
  ['by-hand', 'Not sent: this way of loading has no catalog'],
  ['router', 'Read by the router, and not sent to the model'],
] as const)('the card under %s', (loading, said) => {
  expect(whenSent({ loading, pinned: [] }, 'a').card).toBe(said);
});

test.each([
  [{ fate: 'unlisted', unlisted: { kind: 'by-flag' } }, true, /\/name/],
  [{ fate: 'dropped' }, true, /\/name/],
  [{ fate: 'unlisted', unlisted: { kind: 'by-flag' } }, false, /^Not sent/],
  [{ fate: 'unlisted', unlisted: { kind: 'name-taken', by: 'b' } }, true, /^Not sent/],
])('the model does not pick a skill whose card is %j', (card, userInvocable, body) => {
  const facts = { card, manifest: { userInvocable } };
  expect(whenSent({ loading: 'on-demand', pinned: [] }, 'a', facts).body).toMatch(body);
});
