<!-- Opens the lesson that the address names. It is mounted for as long as the address is #learn/ID. -->
<script lang="ts">
  import m from '#messages/learn';
  import { untrack } from 'svelte';
  import { COURSE } from '../../lessons/course';
  import { viewAt } from '../../lessons/progress';
  import { scratchId } from '../../lessons/built-in';
  import { sentences } from '../../messages/format';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { readProgress } from '../state/learn/saved-progress';
  import { enterLesson } from '../state/learn/scratch';

  const app = useApp();
  const { route, library, notices } = app;
  let entered: string | null = $state(null);

  async function follow(hash: string): Promise<void> {
    entered = null;
    const builtIn = COURSE.find(({ lesson }) => `learn/${lesson.id}` === hash);
    try {
      if (!builtIn) throw new Error(m.scratch.unknown());
      await enterLesson(app, builtIn);
      if (route.hash !== hash) return;
      entered = scratchId(builtIn.lesson.id);
      const edited = library.current?.id === entered ? library.current.lessons.all[0] : undefined;
      route.view = viewAt(edited ?? builtIn.lesson, readProgress(entered)?.step ?? 0);
    } catch (error) {
      notices.show({ text: sentences(messageOf(error), m.scratch.chooseLesson()) });
      route.replace('learn');
    }
  }

  $effect(() => {
    const { hash } = route;
    if (hash.startsWith('learn/')) untrack(() => void follow(hash));
  });

  // Otherwise a reload would leave the workspace that the user has since chosen.
  $effect(() => {
    if (entered && library.current && library.current.id !== entered) route.replace(route.view);
  });
</script>
