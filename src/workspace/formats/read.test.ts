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

it('brings back every kind of record and of event whole', async () => {
  expect(KIND_NAMES.filter((kind) => full[kind].length === 0)).toEqual([]);
  expect(new Set(full.runs.flatMap(({ events }) => flatten(events).map(({ type }) => type))).size).toBe(13);
  expect(await readWorkspace(text, 'full')).toEqual({ workspace: full, purpose: 'backup', lost: [] });
});

it('holds a body once however many runs sent it', async () => {
  const again = { ...full, runs: [...full.runs, { ...full.runs[1]!, id: 'again' }] };
  const times = (written: string) => written.split('先写结论').length;
  expect(times(writeWorkspace(again, 'backup'))).toBe(times(text));
});

it('fills in what an older file lacks, and drops what it does not know', async () => {
  const {
    workspace: { details, lessons },
  } = await readChanged(({ workspace }) => {
    workspace.details = {
      name: 'Old',
      key: 'k',
      settings: { profile: 'codex', address: 'http://127.0.0.1' },
    };
    delete workspace.lessons;
  });
  expect(details).toMatchObject({ name: 'Old', note: '', openRun: null });
  expect(details).not.toHaveProperty('key');
  expect(details.settings).toEqual({ ...DEFAULT_SETTINGS, profile: 'codex' });
  expect(lessons).toEqual([]);
});

it('lets no file approve a skill’s scripts from now on', async () => {
  const { runs } = (await readWorkspace(text.replace('"decision":"once"', '"decision":"always"'), 'full'))
    .workspace;
  expect(runs[1]!.events.filter(({ type }) => type === 'approval')).toMatchObject([{ decision: 'once' }]);
});

it.each(['../up.md', '/etc/a', 'a/../../b', 'a\\..\\..\\b', 'C:\\a', '', 'a//b'])(
  'leaves out a file at the path %j',
  async (path) => {
    const { workspace, lost } = await readChanged(
      ({ workspace }) => (workspace.skills[0].files[1].path = path),
    );
    expect(workspace.skills[0]!.files).toEqual(full.skills[0]!.files.toSpliced(1, 1));
    expect(lost).toMatchObject([{ kind: 'files', name: `minutes/${path}`, at: 'path' }]);
  },
);

it.each(KIND_NAMES)('loses only the damaged one of the %s', async (kind) => {
  const { workspace, lost } = await readChanged(
    ({ workspace }) =>
      workspace[kind].unshift({ id: 'bad' }, null) && workspace[kind].push(workspace[kind][2]),
  );
  expect(workspace).toEqual(full);
  expect(lost.map((loss) => loss.kind)).toEqual([kind, kind, kind]);
});

it('loses only the records whose text or bytes are damaged', async () => {
  const { workspace, lost } = await readChanged((file) => {
    file.texts = {};
    file.workspace.skills[0].files[1].bytes = { $base64: '!' };
  });
  expect([workspace.skills.length, workspace.lessons]).toEqual([full.skills.length, full.lessons]);
  expect(lost.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['files', 'runs']));
});

it('loses only a damaged setting', async () => {
  const { workspace, lost } = await readChanged(
    ({ workspace }) => (workspace.details.settings.maxRequests = 'x'),
  );
  expect(workspace).toEqual(full);
  expect(lost).toMatchObject([{ kind: 'settings', name: 'maxRequests' }]);
});

it.each<[string, (file: Wire) => unknown]>([
  ['newer Skillpeel', (file) => Object.assign(file, { version: VERSION + 1, workspace: 'another shape' })],
  ['not a Skillpeel workspace file', (file) => delete file.format],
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
])('says "%s"', async (message, change) => {
  await expect(readChanged(change)).rejects.toThrow(message);
});

it('says when a file is cut short, or nested without end', async () => {
  await expect(readWorkspace(text.slice(0, 900), 'w')).rejects.toThrow('cut short');
  const deep = text.replace('"note":', `"deep":${'['.repeat(50_000)}${']'.repeat(50_000)},"note":`);
  await expect(readWorkspace(deep, 'w')).rejects.toThrow(Refusal);
});

it('answers any change to a file with a workspace or a refusal in plain words', async () => {
  const places = (holder: Wire): [Wire, string][] =>
    Object.keys(holder).flatMap((key) => [
      [holder, key] as [Wire, string],
      ...(typeof holder[key] === 'object' && holder[key] ? places(holder[key]) : []),
    ]);
  const property = fc.asyncProperty(fc.nat(), fc.jsonValue({ maxDepth: 1 }), async (at, value) => {
    try {
      await readChanged(({ workspace }) => {
        const all = places(workspace);
        const [holder, key] = all[at % all.length]!;
        holder[key] = value;
      });
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
