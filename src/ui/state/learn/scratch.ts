// Entering, resetting and leaving the scratch workspaces of the built-in lessons.
import { scratchId, scratchWorkspace, type BuiltIn } from '../../../lessons/built-in';
import { COURSE } from '../../../lessons/course';
import type { Library } from '../storage/library.svelte';
import type { Route } from '../route.svelte';
import { messageOf, type Notices } from '../notices.svelte';
import { readPreference, writePreference } from '../preference';
import { sampleWorkspace } from '../samples';
import { readProgress, saveProgress } from './saved-progress';

interface Uses {
  library: Library;
  route: Route;
  notices: Notices;
}

const WAY_BACK = 'before-lessons';

export const builtInAt = (workspaceId: string | undefined): BuiltIn | undefined =>
  COURSE.find(({ lesson }) => scratchId(lesson.id) === workspaceId);

export async function enterLesson({ library }: Uses, builtIn: BuiltIn): Promise<void> {
  const id = scratchId(builtIn.lesson.id);
  const from = library.current?.id;
  if (from === id) return;
  if (from && !builtInAt(from)) writePreference(WAY_BACK, from);
  if (await library.has(id)) return library.open(id);
  const workspace = scratchWorkspace(builtIn, (await sampleWorkspace()).skills);
  saveProgress(id, null);
  await library.create(workspace);
}

export async function resetLesson({ library, notices }: Uses, builtIn: BuiltIn): Promise<void> {
  try {
    const fresh = scratchWorkspace(builtIn, (await sampleWorkspace()).skills);
    const [old, progress] = [library.current?.snapshot(), readProgress(fresh.id)];
    if (old?.id !== fresh.id) return;
    saveProgress(fresh.id, null);
    await library.create(fresh);
    const undo = (): void => {
      saveProgress(old.id, progress);
      void library.create(old);
    };
    notices.show({ text: 'The lesson is reset.', action: { label: 'Undo', run: undo } });
  } catch (error) {
    notices.error(`The lesson was not reset. ${messageOf(error)} Check your connection, and try again.`);
  }
}

/** Goes back to the workspace that was open before the lessons. */
export async function leaveLessons({ library, route, notices }: Uses): Promise<void> {
  const id = readPreference(WAY_BACK);
  route.go('playground');
  try {
    await (id && (await library.has(id)) ? library.open(id) : library.create(await sampleWorkspace()));
  } catch (error) {
    notices.error(`${messageOf(error)} Choose a workspace from the menu at the top.`);
  }
}
