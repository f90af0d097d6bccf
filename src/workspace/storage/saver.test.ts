import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newRun } from '../../agent/events';
import { fileText, textFile } from '../../skills/file-text';
import type { Unit } from '../fields';
import { withFile } from '../skill-changes';
import type { WorkspaceSkill } from '../workspace';
import { Baseline } from './baseline';
import { reconcile, type Commit, type News } from './reconcile';
import { unitId, type Address, type Row } from './rows';
import { Saver, type SaveState } from './saver';

const rowId = (address: Address) => `${unitId(address)}/${address.part}`;

/** Storage as the saver sees it. The real one is tested in the browser. */
class MemoryDatabase {
  rows = new Map<string, Row>();
  texts = new Map<string, string>();
  commits: Commit[] = [];
  fault: Error | null = null;

  async write(commit: Commit) {
    await Promise.resolve();
    if (this.fault) throw this.fault;
    if (this.rows.size === 0 && !commit.fresh) return null;
    this.commits.push(commit);
    for (const [hash, text] of commit.texts) this.texts.set(hash, text);
    const held = commit.writes.map(({ address }) => this.rows.get(rowId(address)));
    return reconcile(structuredClone(commit), held).map(([write, decision]) => {
      const { address, base: _, ...content } = write;
      if (decision.copy) this.rows.set(rowId(decision.copy), decision.copy);
      if (decision.apply && write.value === undefined) this.rows.delete(rowId(address));
      else if (decision.apply)
        this.rows.set(rowId(address), { ...address, ...content, revision: commit.revision } as Row);
      return decision;
    });
  }

  async readSome(_header: unknown, addresses: readonly Address[]) {
    return { rows: addresses.flatMap((address) => this.rows.get(rowId(address)) ?? []), texts: this.texts };
  }

  baseline() {
    const rows = [...this.rows.values()].sort((a, b) => rowId(a).localeCompare(rowId(b)));
    return new Baseline().absorb({ rows, texts: this.texts });
  }
}

const DEMO: Unit = { kind: 'skills', key: 'demo' };
const demo: WorkspaceSkill = {
  id: 'demo',
  path: 'repo/notes',
  entry: 'SKILL.md',
  files: [textFile('z.md', 'z'), textFile('SKILL.md', 'body'), textFile('a.md', 'a')],
  enabled: true,
  position: 0,
  imported: '',
};

const textsOf = (skill: unknown) =>
  Object.fromEntries((skill as WorkspaceSkill).files.map((file) => [file.path, fileText(file)]));

function openTab(database: MemoryDatabase) {
  const baseline = database.baseline();
  const values = new Map<string, [Unit, unknown]>([[unitId(DEMO), [DEMO, baseline.read(DEMO)]]]);
  const read = (unit: Unit) => values.get(unitId(unit))?.[1];
  const write = (unit: Unit, value: unknown) => {
    values.set(unitId(unit), [unit, value]);
    saver.changed(unit);
  };
  const news: News[] = [];
  const states: SaveState['is'][] = [];
  const saver = new Saver({
    database,
    baseline,
    header: { id: 'w', version: 1 },
    subject: { read, write, units: () => [...values.values()].map(([unit]) => unit) },
    onNews: (item) => news.push(item),
    onState: ({ is }) => states.push(is),
  });
  const type = (path: string, text: string) =>
    write(DEMO, withFile(read(DEMO) as WorkspaceSkill, textFile(path, text)));
  const tell = (other: Saver) => news.splice(0).forEach(({ changed }) => other.changedElsewhere(changed));
  return { saver, read, write, type, tell, news, states };
}

async function twoTabs() {
  const database = new MemoryDatabase();
  const first = openTab(database);
  first.write(DEMO, demo);
  await first.saver.flush();
  first.news.length = 0;
  return { database, first, second: openTab(database), stored: () => database.baseline().read(DEMO) };
}

describe('one tab', () => {
  it('writes only the edited file, once for a burst of keystrokes', async () => {
    const { database, first, stored } = await twoTabs();
    for (const text of ['a1', 'a12', 'a123']) first.type('a.md', text);
    await first.saver.flush();
    expect(database.commits.slice(1).map(({ writes }) => writes.map(({ address }) => address.part))).toEqual([
      ['a.md'],
    ]);
    expect(stored()).toEqual(withFile(demo, textFile('a.md', 'a123')));
  });

  it('stores a long text once, and reads records back in the order they were made', async () => {
    const { database, first } = await twoTabs();
    const runs = ['c', 'a', 'b'].map((id) => ({
      ...newRun([{ type: 'prompt', text: '长'.repeat(999) }]),
      id,
    }));
    for (const run of runs) first.write({ kind: 'runs', key: run.id }, run);
    await first.saver.flush();
    expect(database.texts.size).toBe(1);
    expect(JSON.stringify([...database.rows.values()])).not.toContain('长');
    expect(database.baseline().written().lists.runs).toEqual(runs);
  });

  it('holds on to what could not be saved, and saves it at the next try', async () => {
    const { database, first, stored } = await twoTabs();
    database.fault = new Error('full');
    first.type('a.md', 'kept');
    await first.saver.flush();
    expect([first.states.at(-1), first.saver.isSaved]).toEqual(['failed', false]);
    database.fault = null;
    await first.saver.flush();
    expect([first.states.at(-1), textsOf(stored())['a.md']]).toEqual(['saved', 'kept']);
  });

  it('does not let a journal take back what was saved after it', async () => {
    const { database, first, stored } = await twoTabs();
    first.type('a.md', 'older');
    const journal = first.saver.unsaved();
    first.type('a.md', 'newer');
    await first.saver.flush();
    await database.write(journal);
    expect(textsOf(stored())['a.md']).toBe('newer');
  });
});

describe('two tabs', () => {
  it('follow each other without writing back', async () => {
    const { database, first, second } = await twoTabs();
    first.type('new.md', 'new');
    await first.saver.flush();
    first.tell(second.saver);
    await second.saver.flush();
    expect(second.read(DEMO)).toEqual(first.read(DEMO));
    expect(database.commits).toHaveLength(2);
  });

  it('keep both texts of a file that both changed', async () => {
    const { first, second, stored } = await twoTabs();
    first.type('SKILL.md', 'first');
    second.type('SKILL.md', 'second');
    await Promise.all([first.saver.flush(), second.saver.flush()]);
    const copy = second.news[0]!.copies[0]!.part;
    expect(copy).toMatch(/^SKILL\.other-tab-\w+\.md$/);
    expect(textsOf(stored())).toMatchObject({ 'SKILL.md': 'second', [copy]: 'first' });
    expect(second.read(DEMO)).toEqual(stored());
  });

  it.each([
    [
      'skill',
      (tab: ReturnType<typeof openTab>) => (
        tab.write({ kind: 'details', key: 'name' }, 'w'),
        tab.write(DEMO, undefined)
      ),
    ],
    ['workspace', (_tab: unknown, database: MemoryDatabase) => database.rows.clear()],
  ])('bring back all of a skill that is edited after its %s was deleted', async (_what, remove) => {
    const { database, first, second, stored } = await twoTabs();
    remove(first, database);
    await first.saver.flush();
    second.type('a.md', 'edited');
    await second.saver.flush();
    expect(stored()).toEqual(withFile(demo, textFile('a.md', 'edited')));
  });

  it('keep all of an edited skill that is then deleted by a tab that never saw the edit', async () => {
    const { first, second } = await twoTabs();
    second.type('a.md', 'edited');
    await second.saver.flush();
    first.write(DEMO, undefined);
    await first.saver.flush();
    expect(first.read(DEMO)).toEqual(withFile(demo, textFile('a.md', 'edited')));
  });

  it('lose no word and end up alike, however their typing and their news interleave', async () => {
    const move = fc.record({
      tab: fc.constantFrom(0, 1),
      does: fc.constantFrom('SKILL.md', 'a.md', 'new.md', 'tell'),
      pause: fc.nat(8),
    });
    const property = fc.asyncProperty(fc.array(move, { maxLength: 30, size: 'max' }), async (moves) => {
      const { first, second, stored } = await twoTabs();
      const tabs = [first, second];
      const words: string[] = [];
      for (const [at, { tab, does, pause }] of moves.entries()) {
        if (does === 'tell') tabs[tab]!.tell(tabs[1 - tab]!.saver);
        else {
          words.push(`<${at}>`);
          tabs[tab]!.type(does, `${textsOf(tabs[tab]!.read(DEMO))[does] ?? ''}<${at}>`);
        }
        for (let tick = 0; tick < pause; tick++) await Promise.resolve();
      }
      await Promise.all(tabs.map(({ saver }) => saver.flush()));
      first.tell(second.saver);
      second.tell(first.saver);
      await Promise.all(tabs.map(({ saver }) => saver.flush()));

      const all = Object.values(textsOf(stored())).join();
      expect(words.filter((word) => !all.includes(word))).toEqual([]);
      for (const { read } of tabs) expect(textsOf(read(DEMO))).toEqual(textsOf(stored()));
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
