import { expect, it } from 'vitest';
import { siteAddress } from './site-address';

it.each([
  [' example.org/go ', 'https://example.org/go/'],
  ['https://me:secret@example.org/go/index.html?x#y', 'https://example.org/go/'],
  ['http://wiki/demo', 'http://wiki/demo/'],
])('reads %s', (typed, address) => expect(siteAddress(typed)).toBe(address));

it.each(['', 'my site', '我的网站', 'https//example.org', 'https:/example.org', 'htps://example.org'])(
  'takes “%s” for no address',
  (typed) => expect(siteAddress(typed)).toBeNull(),
);
