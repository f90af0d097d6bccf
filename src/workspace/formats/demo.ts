// A demo is the part of a workspace that its owner chose to share.
import { hashText } from '../../skills/hash';
import { namedCells, withRecordedCells } from '../cells';
import { DETAILS, KIND_NAMES, KINDS, type Topic } from '../fields';
import { hashTextV1 } from '../migrations/1/hash';
import type { Restored } from '../restore';
import { withoutOriginals } from '../skill-record';
import { emptyWorkspace, keyOf, type Details, type Kind, type Workspace } from '../workspace';
import { readWorkspace } from './read';

export interface Selection {
  title: string;
  note: string;
  /** Topics that go out whole. */
  topics: ReadonlySet<Topic>;
  /** The keys of the records that go out, for the kinds that are chosen one by one. */
  chosen: Partial<Record<Kind, ReadonlySet<string>>>;
}

export function demoOf(workspace: Workspace, { title, note, topics, chosen }: Selection): Workspace {
  const empty = emptyWorkspace(workspace.id, title);
  const records = KIND_NAMES.map((kind) => {
    const { sharedAs } = KINDS[kind];
    const goes = (key: string): boolean =>
      sharedAs !== null && (chosen[kind]?.has(key) ?? topics.has(sharedAs));
    return [kind, workspace[kind].filter((record) => goes(keyOf(record)))];
  });
  const demo: Workspace = { ...empty, ...Object.fromEntries(records) };
  const shared = Object.entries(workspace.details).filter(
    ([field]) => DETAILS[field as keyof Details].shared,
  );
  const details = { ...empty.details, ...Object.fromEntries(shared), name: title, note };
  const ids = new Set(demo.skills.map(keyOf));
  const present = (skills: string[]): string[] => skills.filter((id) => ids.has(id));
  const { pinned, priority, mostUsed } = details.settings;
  return {
    ...demo,
    skills: demo.skills.map(withoutOriginals),
    cells: namedCells({ ...demo, cells: workspace.cells }),
    details: {
      ...details,
      settings: {
        ...details.settings,
        pinned: present(pinned),
        priority: present(priority),
        mostUsed: present(mostUsed),
      },
      suggestions: topics.has('prompts') ? details.suggestions : [],
    },
  };
}

/** The same text is the same demo, so opening a link twice adds one workspace, even if version 1 opened it first. */
export const demoId = (text: string): string =>
  `demo-${(/"version":\s*1\b/.test(text.slice(0, 100)) ? hashTextV1 : hashText)(text)}`;

/** Whatever a file says of itself, its runs were made elsewhere. The last of them is open. */
export function asDemo(workspace: Workspace): Workspace {
  const recorded = <T extends { recorded?: 'sample' | 'shared' }>(record: T): T => ({
    ...record,
    recorded: record.recorded ?? 'shared',
  });
  const last = workspace.runs.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt)).at(-1);
  return withRecordedCells({
    ...workspace,
    details: { ...workspace.details, draft: '', compareDraft: null, openRun: last?.id ?? null },
    runs: workspace.runs.map(recorded),
    pickExperiments: workspace.pickExperiments.map(recorded),
    comparisons: workspace.comparisons.map(recorded),
  });
}

export async function readDemo(text: string): Promise<Restored> {
  const { workspace, lost } = await readWorkspace(text, demoId(text));
  return { workspace: asDemo(workspace), lost };
}
