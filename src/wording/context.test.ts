import { expect, test } from 'vitest';
import { contextOf } from '../agent/context-of';
import { eventsSchema } from '../agent/events';
import { segmentsOf } from '../context/segments';
import { sourceLabel } from './context';
import { labels } from '../workspace/migrations/1/labels';

function migrated(events) {
  const { lists } = labels({ details: {}, lists: { runs: [{ events }] } }, () => expect.unreachable());
  return eventsSchema.parse(lists.runs[0].events);
}

const part = (layer, label, more = {}) => ({ type: 'text', layer, label, text: 'x', ...more });
const result = (label, layer = 'conversation') => ({
  type: 'result',
  id: label,
  layer,
  label,
  text: 'x',
  detail: { kind: 'receipt' },
});
const shown = (events) => segmentsOf(contextOf(migrated(events))).map(sourceLabel);

test('every label of version 1 reads the same once it is a kind', () => {
  const system = [part('system', 'System and tools')];
  const catalog = part('catalog', 'Catalog, 12 skills');
  const upFront = [
    part('body', 'Body of 周报', { skill: 'a' }),
    part('file', 'Output of x', { skill: 'a', file: 'Output of x' }),
  ];
  const setup = {
    type: 'setup',
    profile: 'standard',
    tools: [],
    system,
    catalog,
    place: 'system',
    listed: 12,
    upFront,
    revised: [],
  };
  const results = [
    ...[
      'Tool result',
      'Tool error',
      'Unloaded',
      'Attached',
      'Filler',
      'scratch/a/b.md',
      'Result of review',
    ].map((label) => result(label)),
    result('Output of scripts/sum.py', 'file'),
  ];
  expect(shown([setup, ...results])).toEqual(
    [...system, catalog, ...upFront, ...results].map(({ label }) => label),
  );
});

test('a compaction keeps what it lost, and what it put in its place', () => {
  const lost = ['Summary', 'Body of notes', 'references/a.md'];
  const parts = [part('conversation', 'Conclusions')];
  const old = {
    type: 'compaction',
    keep: 1,
    parts,
    dropsCatalog: false,
    remedy: 'carry',
    turns: 2,
    lost,
    usage: null,
  };
  const [event] = migrated([old]);
  expect(event.lost.map(({ kind }) => kind)).toEqual(['summary', 'body', 'file']);
  expect([event.lost.map(sourceLabel), shown([old])]).toEqual([lost, ['Conclusions']]);
});
