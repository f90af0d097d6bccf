import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fullWorkspace } from '../../../e2e/support/full-workspace';
import type { Wire } from '../../../e2e/support/model-server/protocol';
import { flatten } from '../../agent/log';
import { DEFAULT_SETTINGS } from '../../context/settings';
import { Refusal } from '../../skills/import/source';
import { KIND_NAMES } from '../fields';
import { VERSION } from '../restore';
import { readWorkspace } from './read';
import { writeWorkspace } from './write';

const full = await fullWorkspace();
const text = writeWorkspace(full, 'backup');

function readChanged(change: (file: Wire) => unknown) {
  const file = JSON.parse(text);
  change(file);
  return readWorkspace(JSON.stringify(file), 'full');
}

it('brings back every kind of record and of event whole', () => {
  expect(KIND_NAMES.filter((kind) => full[kind].length === 0)).toEqual([]);
  expect(new Set(full.runs.flatMap(({ events }) => flatten(events).map(({ type }) => type))).size).toBe(13);
  expect(readWorkspace(text, 'full')).toEqual({ workspace: full, purpose: 'backup', lost: [] });
});

it('holds a body once however many runs sent it', () => {
  const again = { ...full, runs: [...full.runs, { ...full.runs[1]!, id: 'again' }] };
  const times = (written: string) => written.split('先写结论').length;
  expect(times(writeWorkspace(again, 'backup'))).toBe(times(text));
});

it('fills in what an older file lacks, and drops what it does not know', () => {
  const { details, lessons } = readChanged(({ workspace }) => {
    workspace.details = {
      name: 'Old',
      key: 'k',
      settings: { profile: 'codex', address: 'http://127.0.0.1' },
    };
    delete workspace.lessons;
  }).workspace;
  expect(details).toMatchObject({ name: 'Old', note: '', openRun: null });
  expect(details).not.toHaveProperty('key');
  expect(details.settings).toEqual({ ...DEFAULT_SETTINGS, profile: 'codex' });
  expect(lessons).toEqual([]);
});

it('lets no file approve a skill’s scripts from now on', () => {
  const { runs } = readWorkspace(text.replace('"decision":"once"', '"decision":"always"'), 'full').workspace;
  expect(runs[1]!.events.filter(({ type }) => type === 'approval')).toMatchObject([{ decision: 'once' }]);
});

it.each(['../up.md', '/etc/a', 'a/../../b', 'a\\..\\..\\b', 'C:\\a', '', 'a//b'])(
  'leaves out a file at the path %j',
  (path) => {
    const { workspace, lost } = readChanged(({ workspace }) => (workspace.skills[0].files[1].path = path));
    expect(workspace.skills[0]!.files).toEqual(full.skills[0]!.files.toSpliced(1, 1));
    expect(lost).toMatchObject([{ kind: 'files', name: `minutes/${path}`, at: 'path' }]);
  },
);

it.each(KIND_NAMES)('loses only the damaged one of the %s', (kind) => {
  const { workspace, lost } = readChanged(
    ({ workspace }) =>
      workspace[kind].unshift({ id: 'bad' }, null) && workspace[kind].push(workspace[kind][2]),
  );
  expect(workspace).toEqual(full);
  expect(lost.map((loss) => loss.kind)).toEqual([kind, kind, kind]);
});

it('loses only a damaged setting', () => {
  const { workspace, lost } = readChanged(({ workspace }) => (workspace.details.settings.maxRequests = 'x'));
  expect(workspace).toEqual(full);
  expect(lost).toMatchObject([{ kind: 'settings', name: 'maxRequests' }]);
});

it.each<[string, (file: Wire) => unknown]>([
  ['newer Skillpeel', (file) => Object.assign(file, { version: VERSION + 1, workspace: 'another shape' })],
  ['not a Skillpeel workspace file', (file) => delete file.format],
  ['a text that is not there', (file) => (file.texts = {})],
  [
    'more than 500 MB',
    (file) => {
      file.texts.big = 'x'.repeat(1e6);
      file.workspace.details.suggestions = Array(600).fill({ $text: 'big' });
    },
  ],
  [
    'the limit for a SKILL.md',
    (file) => {
      file.purpose = 'demo';
      file.workspace.skills[0].files[0].bytes.$utf8 = 'x'.repeat(3e6);
    },
  ],
])('says "%s"', (message, change) => {
  expect(() => readChanged(change)).toThrow(message);
});

it('says when a file is cut short, or nested without end', () => {
  expect(() => readWorkspace(text.slice(0, 900), 'w')).toThrow('cut short');
  const deep = text.replace('"note":', `"deep":${'['.repeat(50_000)}${']'.repeat(50_000)},"note":`);
  expect(() => readWorkspace(deep, 'w')).toThrow(Refusal);
});

it('answers any change to a file with a workspace or a refusal in plain words', () => {
  const places = (holder: Wire): [Wire, string][] =>
    Object.keys(holder).flatMap((key) => [
      [holder, key] as [Wire, string],
      ...(typeof holder[key] === 'object' && holder[key] ? places(holder[key]) : []),
    ]);
  const property = fc.property(fc.nat(), fc.jsonValue({ maxDepth: 1 }), (at, value) => {
    try {
      readChanged(({ workspace }) => {
        const all = places(workspace);
        const [holder, key] = all[at % all.length]!;
        holder[key] = value;
      });
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
