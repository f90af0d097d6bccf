// Real tabs but for the browser: the shelf, the saver and the edits, over an IndexedDB in memory.
import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { createStore, setMany } from 'idb-keyval';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { NEW_DRAFT } from '../../../experiments/answers/draft';
import { fileText, textFile } from '../../../skills/file-text';
import { hashFiles } from '../../../skills/hash';
import { readWorkspace } from '../../../workspace/formats/read';
import { fromJson } from '../../../workspace/json-bytes';
import { planMerge } from '../../../workspace/merge';
import { withFile } from '../../../workspace/skill-changes';
import { Database } from '../../../workspace/storage/database';
import { emptyWorkspace } from '../../../workspace/workspace';
import { OpenWorkspace } from '../open-workspace.svelte';
import { SkillEdits } from '../skill-edits.svelte';
import { Shelf } from './shelf.svelte';

beforeEach(() => void vi.stubGlobal('localStorage', {}));

function allowJournals() {
  const journals = Object.create({
    setItem: (key, value) => (journals[key] = value),
    getItem: (key) => journals[key],
    removeItem: (key) => Reflect.deleteProperty(journals, key),
  });
  vi.stubGlobal('localStorage', journals);
}

/** The next call finds no room. */
const refuse = (method: 'write' | 'putBack' = 'write') =>
  vi.spyOn(Database.prototype, method).mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'));

let sites = 0;

/** Tabs at one address. News waits until `settle`, as when two tabs save in the same instant. */
function site() {
  const name = `site-${sites++}`;
  const tabs = [];
  const mail = [];
  function openTab() {
    const remembered = new Map();
    const memory = {
      read: (key) => remembered.get(key) ?? null,
      write: (key, value) => remembered.set(key, value),
    };
    const shown = [];
    const notices = {
      show: (notice) => shown.push(notice),
      error: (text, action) => shown.push({ text, action }),
      dismiss() {},
    };
    const tab = {
      shown,
      async open(id = 'w') {
        tab.workspace = (await tab.shelf.open(id)).workspace;
        tab.edits = new SkillEdits({ workspace: tab.workspace, notices });
        return tab;
      },
      async reload() {
        await tab.shelf?.flush();
        const postMessage = (data) =>
          mail.push(...tabs.filter((other) => other !== tab).map((to) => ({ to: to.channel, data })));
        tab.channel = { postMessage };
        tab.shelf = new Shelf({ notices, name, tabs: tab.channel, memory });
        return tab;
      },
    };
    tabs.push(tab);
    return tab.reload();
  }
  async function settle() {
    do {
      for (const { to, data } of mail.splice(0)) to.onmessage({ data });
      for (const { shelf } of tabs) await shelf.flush();
    } while (mail.length > 0);
  }
  return { name, openTab, settle };
}

function folder(path, texts, loose?) {
  const files = Object.entries(texts).map(([name, text]) => textFile(name, text));
  return { path, entry: 'SKILL.md', files, imported: hashFiles(files), ...(loose && { loose }) };
}
const entry = (name, body) => `---\nname: ${name}\ndescription: Does it.\n---\n${body}\n`;
const onDisk = (name, edition = 0) =>
  folder(name, { 'SKILL.md': entry(name, `Edition ${edition}`), 'a.md': 'A\n', 'b.md': 'B\n' });

async function twoTabs() {
  const place = site();
  const first = await place.openTab();
  const skills = planMerge([], [onDisk('one'), onDisk('two')]).map(({ skill }) => skill);
  await first.shelf
    .keep(new OpenWorkspace({ ...emptyWorkspace('w', 'W'), skills }), { id: 'w' })
    .saver.flush();
  const [a, b] = [await first.open(), await (await place.openTab()).open()];
  return { ...place, a, b, tabs: [a, b], id: skills[0].id };
}

const textsOf = ({ workspace }) =>
  Object.fromEntries(
    workspace.skills.all.flatMap(({ id, files }) =>
      files.map((file) => [`${id}/${file.path}`, fileText(file)]),
    ),
  );

it('keeps what another tab did while a workspace was deleted, when the deletion is undone', async () => {
  const { a, b, id, settle } = await twoTabs();
  const bringBack = await a.shelf.erase('w');
  b.edits.write(id, 'a.md', 'Went on');
  await settle();
  await bringBack();
  expect(textsOf(await a.open())).toEqual(textsOf(b));
  expect(textsOf(a)[`${id}/a.md`]).toBe('Went on');
});

it('warns a closing tab of a workspace that was brought back, and no longer fits', async () => {
  const { shelf } = (await twoTabs()).a;
  const bringBack = await shelf.erase('w');
  refuse('putBack');
  refuse();
  await bringBack();
  await shelf.flush();
  expect(shelf.leaveJournals()).toBe(false);
});

it('does not let what a closed tab could not save replace later work', async () => {
  const { a, b, id, openTab } = await twoTabs();
  allowJournals();
  refuse();
  a.edits.write(id, 'a.md', 'Older');
  a.edits.write(id, 'b.md', 'Only here');
  a.workspace.update({ note: 'Older' });
  await a.shelf.flush();
  a.shelf.leaveJournals();
  b.edits.write(id, 'a.md', 'Newer');
  b.workspace.update({ note: 'Newer' });
  await b.shelf.flush();

  const next = await (await openTab()).open();
  const aside = /a\.other-tab-\w+\.md/.exec(next.shown[0].text)?.[0];
  expect(textsOf(next)).toMatchObject({
    [`${id}/a.md`]: 'Newer',
    [`${id}/${aside}`]: 'Older',
    [`${id}/b.md`]: 'Only here',
  });
  expect(next.workspace.details.note).toBe('Newer');
});

it.each(['a.md', 'new.md'])(
  'drops an unsaved deletion of a skill whose %s was written since',
  async (path) => {
    const { a, b, id, openTab } = await twoTabs();
    allowJournals();
    refuse();
    a.workspace.skills.delete(id);
    await a.shelf.flush();
    a.shelf.leaveJournals();
    b.workspace.skills.put(withFile(b.workspace.skills.get(id), textFile(path, 'Later')));
    await b.shelf.flush();

    expect(textsOf(await (await openTab()).open())).toEqual(textsOf(b));
  },
);

it('keeps what came back because its deletion found no room at the next start either', async () => {
  const { a, id, openTab } = await twoTabs();
  allowJournals();
  const before = textsOf(a);
  refuse();
  refuse();
  a.workspace.skills.delete(id);
  a.workspace.update({ note: 'Waiting' });
  await a.shelf.flush();
  a.shelf.leaveJournals();
  const stillFull = await (await openTab()).open();
  expect(textsOf(stillFull)).toEqual(before);
  expect(stillFull.shown).toMatchObject([{ text: expect.stringContaining('waiting to be saved') }]);

  const withRoom = await (await openTab()).open();
  expect([textsOf(withRoom), withRoom.workspace.details.note]).toEqual([before, 'Waiting']);
  expect(withRoom.shown).toEqual([]);
});

it('puts the later of two unsaved edits in the file', async () => {
  const { tabs, id, openTab } = await twoTabs();
  allowJournals();
  for (const [at, tab] of tabs.entries()) {
    refuse();
    tab.edits.write(id, 'a.md', `Edit ${at}`);
    await tab.shelf.flush();
    await new Promise((resolve) => setTimeout(resolve, 5));
    tab.shelf.leaveJournals();
  }

  const next = await (await openTab()).open();
  const aside = /a\.other-tab-\w+\.md/.exec(next.shown[0].text)?.[0];
  expect(textsOf(next)).toMatchObject({ [`${id}/a.md`]: 'Edit 1', [`${id}/${aside}`]: 'Edit 0' });
});

it('gives a reloaded tab its own prompt and run, and a new tab the last', async () => {
  const { a, b, settle, openTab } = await twoTabs();
  a.workspace.update({ draft: 'Mine' });
  await settle();
  b.workspace.update({ draft: 'Theirs', openRun: 'run' });
  await settle();
  expect((await (await a.reload()).open()).workspace.details).toMatchObject({ draft: 'Mine', openRun: null });
  expect((await (await openTab()).open()).workspace.details).toMatchObject({
    draft: 'Theirs',
    openRun: 'run',
  });
});

describe('the spending cap', () => {
  const dollars = (amount) => ({ unit: 'dollars', amount });
  const draftOf = ({ workspace }) => workspace.details.compareDraft;
  const change = (tab, more) =>
    tab.workspace.update({ compareDraft: { ...(draftOf(tab) ?? NEW_DRAFT), ...more } });

  it('is followed by every tab, which keeps the rest of its Compare', async () => {
    const { a, b, settle, openTab } = await twoTabs();
    change(a, { cap: dollars(0.05), shown: 'mine' });
    await settle();
    expect(draftOf(b)).toEqual({ ...NEW_DRAFT, cap: dollars(0.05) });
    change(b, { shown: 'theirs' });
    await settle();
    expect(draftOf(await (await openTab()).open())).toMatchObject({ cap: dollars(0.05), shown: 'theirs' });
    change(b, { cap: dollars(0.02) });
    await settle();
    expect(draftOf(a)).toMatchObject({ cap: dollars(0.02), shown: 'mine' });
  });

  it('is the last that was typed, in a tab that was away at the time', async () => {
    const { a, b, settle } = await twoTabs();
    change(a, { cap: dollars(20), shown: 'mine' });
    await settle();
    await a.reload();
    change(b, { cap: dollars(0.05) });
    await settle();
    expect(draftOf(await a.open())).toMatchObject({ cap: dollars(0.05), shown: 'mine' });
  });
});

it('stores the originals of edited and deleted files', async () => {
  const { a, id } = await twoTabs();
  a.edits.write(id, 'a.md', 'Edited');
  a.edits.deleteFile(id, 'b.md');
  const before = a.workspace.skills.get(id);
  expect((await (await a.reload()).open()).workspace.skills.get(id)).toEqual(before);
});

describe('what the first release stored', () => {
  const fixture = (name) => readFileSync(`src/workspace/fixtures/1/${name}`, 'utf8');
  const entries = () => fromJson(fixture('database.json'));
  const [[ID]] = entries();

  async function upgraded(stored = entries()) {
    const place = site();
    const store = createStore(place.name, 'workspaces');
    await setMany(stored, store);
    return { ...place, store, tab: await (await place.openTab()).open(ID) };
  }

  it('opens as its backup does, once, in two tabs that start together', async () => {
    const { name, openTab } = site();
    await setMany(entries(), createStore(name, 'workspaces'));
    const tabs = await Promise.all([1, 2].map(async () => (await openTab()).open(ID)));
    const { workspace } = await readWorkspace(fixture('backup.skillpeel.json'), ID);
    for (const tab of tabs) expect([tab.workspace.snapshot(), tab.shown]).toEqual([workspace, []]);
    expect(await new Database(name).list()).toEqual([{ id: ID, version: 2, name: '会议 minutes' }]);
  });

  it('is out of reach of a tab of that release, whose further work becomes a second workspace', async () => {
    const { name, store, tab, settle } = await upgraded();
    tab.edits.write('minutes', 'format.md', 'New');
    await settle();
    const before = tab.workspace.snapshot();
    // It deletes the workspace, and then stores all that it holds again.
    await new Database(name).erase({ id: ID, version: 1 });
    await setMany(entries(), store);
    expect((await (await tab.reload()).open(ID)).workspace.snapshot()).toEqual(before);
    await setMany(entries(), store);
    expect((await (await tab.reload()).shelf.list()).map(({ name }) => name).sort()).toEqual([
      '会议 minutes',
      '会议 minutes, from an older tab',
      '会议 minutes, from an older tab 2',
    ]);
  });

  it('loses only a damaged row, and says so', async () => {
    const stored = entries();
    stored.find(([, { kind }]) => kind === 'runs')[1].value.events = [null];
    const { tab } = await upgraded(stored);
    expect([tab.workspace.runs.size, tab.workspace.skills.size]).toEqual([1, 2]);
    expect(tab.shown).toMatchObject([{ text: expect.stringContaining('One damaged record') }]);
  });
});

// The model is the set of words that have been typed. One leaves it only when a user who sees it deletes it, or
// agrees that it be replaced; one that an undo brings back is in it again.
it('loses no typed word, whatever two tabs do', async () => {
  const wordsIn = (texts) => Object.values(texts).join().match(/<\d+>/g) ?? [];
  const NAMES = ['one', 'two', 'three'];
  const PATHS = ['a.md', 'b.md', 'c.md', 'SKILL.md'];

  function importing({ workspace, edits }, arriving, agrees) {
    const [{ fate, before, skill }] = planMerge(workspace.skills.all, [arriving]);
    if (fate !== 'overwrites' || agrees)
      edits.change('Imported', [{ before, after: skill }], { imported: true });
    return fate === 'overwrites' && agrees;
  }

  /** Each returns true if the user has asked for whatever it removes. */
  const MOVES = {
    type({ edits }, { skill, file, word, pick }) {
      const lines = fileText(file).split('\n');
      lines[Math.max(0, lines.length - 1 - pick)] += word;
      edits.write(skill.id, file.path, lines.join('\n'));
    },
    add: ({ edits }, { skill, pick }) => void edits.addFile(skill.id, PATHS[pick % 3]),
    renameFile: ({ edits }, { skill, file, pick }) =>
      void (file.path !== skill.entry && edits.renameFile(skill.id, file.path, PATHS[pick % 3])),
    async renameSkill({ edits }, { skill }, { pick }) {
      await edits.renameSkill(skill.id, skill.path, NAMES[pick % 3]);
      // A word on the name's own line is what the user is replacing.
      return 'name';
    },
    move({ edits }, { skill, word }) {
      const text = fileText(skill.files.find(({ path }) => path === skill.entry));
      const [at, path] = [text.lastIndexOf('\n', text.length - 2) + 1, `moved-${word.slice(1, -1)}.md`];
      const pointed = withFile(skill, textFile(skill.entry, `${text.slice(0, at)}Read ${path}\n`));
      edits.change('Moved', [{ before: skill, after: withFile(pointed, textFile(path, text.slice(at))) }]);
    },
    deleteFile: ({ edits }, { skill, file }) =>
      file.path !== skill.entry && (edits.deleteFile(skill.id, file.path), true),
    deleteSkill: ({ edits }, { skill }) => (edits.deleteSkills('Deleted', [skill.id]), true),
    dropFolder: (tab, { pick, agrees }) => importing(tab, onDisk(NAMES[pick % 2], pick >> 1), agrees),
    dropEntry: (tab, { pick, agrees }) =>
      importing(
        tab,
        folder(NAMES[pick % 2], { 'SKILL.md': entry(NAMES[pick % 2], `Alone ${pick}`) }, true),
        agrees,
      ),
    paste: (tab, { word }) =>
      importing(tab, folder('skill', { 'SKILL.md': `Pasted\n${word.slice(1, -1)}` }, true), false),
    undo: ({ edits }) => edits.undo(),
    undoEarlier: ({ shown }, { pick }) =>
      shown
        .filter(({ action }) => action?.label === 'Undo')
        .at(-1 - pick)
        ?.action.run(),
    async reload(tab) {
      tab.shown.length = 0;
      await (await tab.reload()).open();
    },
  };

  const move = fc.record({
    does: fc.constantFrom('type', 'type', 'type', 'undo', ...Object.keys(MOVES)),
    tab: fc.constantFrom(0, 0, 1),
    skill: fc.nat(2),
    file: fc.nat(3),
    pick: fc.nat(4),
    agrees: fc.boolean(),
    /** Whether the other tab hears of it before the next move. */
    heard: fc.constantFrom(true, true, false),
  });

  const property = fc.asyncProperty(fc.array(move, { maxLength: 25, size: 'max' }), async (moves) => {
    const { tabs, settle, openTab } = await twoTabs();
    const model = new Set<string>();
    for (const [at, each] of moves.entries()) {
      const tab = tabs[each.tab];
      const skill = tab.workspace.skills.all[each.skill % tab.workspace.skills.size];
      if (!skill && !/^(drop|paste|undo|reload)/.test(each.does)) continue;
      const seen = textsOf(tab);
      const on = { ...each, skill, file: skill?.files[each.file % skill.files.length], word: `<${at}>` };
      const asked = await MOVES[each.does](tab, on, each);
      const left = wordsIn(textsOf(tab));
      const removable =
        asked === 'name'
          ? wordsIn(
              Object.values(seen)
                .join('\n')
                .match(/^name:.*/gm) ?? [],
            )
          : asked
            ? wordsIn(seen)
            : [];
      for (const word of removable) if (!left.includes(word)) model.delete(word);
      for (const word of left) if (!wordsIn(seen).includes(word) && each.does !== 'reload') model.add(word);
      await (each.heard ? settle() : tab.shelf.flush());
    }
    await settle();
    const stored = textsOf(await (await openTab()).open());
    expect([...model].filter((word) => !wordsIn(stored).includes(word))).toEqual([]);
    for (const tab of tabs) expect(textsOf(tab)).toEqual(stored);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 200) });
});
