// Entering, resetting and leaving the scratch workspaces of the built-in lessons.
import common from '#messages/common';
import m from '#messages/learn';
import {
  isSuperseded,
  scratchId,
  scratchIds,
  scratchWorkspace,
  type BuiltIn,
} from '../../../lessons/built-in';
import { COURSE } from '../../../lessons/course';
import type { Progress } from '../../../lessons/progress';
import { sentences } from '../../../messages/format';
import { Journal } from '../../../workspace/storage/journal';
import type { Workspace } from '../../../workspace/workspace';
import type { Library } from '../storage/library.svelte';
import type { Route } from '../route.svelte';
import { messageOf, type Notices } from '../notices.svelte';
import { readPreference, writePreference } from '../preference';
import { sampleWorkspace } from '../samples';
import { STORAGE_NAME } from '../storage-name';
import { readProgress, saveProgress } from './saved-progress';

interface Uses {
  library: Library;
  route: Route;
  notices: Notices;
}

const WAY_BACK = 'before-lessons';
/** In its place, where the browser will not store it. */
let unstored: string | null = null;

export const builtInAt = (workspaceId: string | undefined): BuiltIn | undefined =>
  COURSE.find(({ lesson }) => scratchIds(lesson.id).some((id) => id === workspaceId));

export async function enterLesson({ library }: Uses, builtIn: BuiltIn): Promise<void> {
  const id = scratchId(builtIn.lesson.id);
  const from = library.current?.id;
  if (from && !builtInAt(from)) unstored = writePreference(WAY_BACK, from) ? null : from;
  if (!(await library.has(id))) {
    const workspace = scratchWorkspace(builtIn, (await sampleWorkspace()).skills);
    // Ticks last only as long as some language's workspace does, though it be waiting for room.
    const journal = new Journal(STORAGE_NAME);
    const held = await Promise.all(
      scratchIds(builtIn.lesson.id).map(async (other) => journal.holds(other) || library.has(other)),
    );
    if (!held.includes(true)) saveProgress(id, null);
    return library.create(workspace);
  }
  if (from !== id) await library.open(id);
  const lessons = library.current?.id === id ? library.current.lessons : undefined;
  if (lessons?.all.some(isSuperseded)) lessons.put(builtIn.lesson);
}

/** Undo is the same exchange, so work that was done after a reset is not lost by undoing it. */
async function exchange(
  uses: Uses,
  text: string,
  next: Workspace,
  nextProgress: Progress | null,
): Promise<void> {
  const { library, notices } = uses;
  if (library.current?.id !== next.id) await library.open(next.id);
  const [old, progress] = [library.current, readProgress(next.id)];
  if (old?.id !== next.id) return;
  saveProgress(next.id, nextProgress);
  await library.create(next);
  const run = (): void => void exchange(uses, m.scratch.restored(), old.snapshot(), progress);
  notices.show({ text, action: { label: common.undo(), run } });
}

export async function resetLesson(uses: Uses, builtIn: BuiltIn): Promise<void> {
  const { library, notices } = uses;
  try {
    const fresh = scratchWorkspace(builtIn, (await sampleWorkspace()).skills);
    if (builtInAt(library.current?.id) !== builtIn) return;
    await enterLesson(uses, builtIn);
    await exchange(uses, m.scratch.reset(), fresh, null);
  } catch (error) {
    notices.error(m.scratch.notReset({ reason: messageOf(error) }));
  }
}

/** Goes back to the workspace that was open before the lessons. */
export async function leaveLessons({ library, route, notices }: Uses): Promise<void> {
  const id = unstored ?? readPreference(WAY_BACK);
  route.go('playground');
  try {
    await (id && (await library.has(id)) ? library.open(id) : library.create(await sampleWorkspace()));
  } catch (error) {
    notices.error(sentences(messageOf(error), m.scratch.chooseWorkspace()));
  }
}
