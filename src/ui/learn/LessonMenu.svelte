<script lang="ts">
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { leaveLessons, resetLesson } from '../state/learn/scratch';
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner }: { learner: Learner } = $props();
  const app = useApp();
  const { workspace } = useDesk();
  const { builtIn } = $derived(learner);

  function edit(): void {
    learner.editing = true;
    learner.goTo(learner.index);
  }

  function remove(): void {
    const { lesson } = learner;
    if (!lesson) return;
    learner.editing = false;
    workspace.lessons.delete(lesson.id);
    app.notices.show({
      text: 'Removed the lesson.',
      action: { label: 'Undo', run: () => workspace.lessons.put(lesson) },
    });
  }
</script>

<Menu label="⋯" caret={false} class="button quiet" aria-label="Lesson menu">
  {#if learner.progress && learner.step?.actions?.length}
    <MenuItem hint="Brings back this step’s file, prompt and settings." onclick={() => learner.setScene()}>
      Set up this step again
    </MenuItem>
  {/if}
  <MenuItem onclick={edit}>Edit the lesson</MenuItem>
  <hr />
  {#if builtIn}
    <MenuItem hint="Its skills and runs go back to how they began." onclick={() => resetLesson(app, builtIn)}>
      Reset the lesson
    </MenuItem>
    <MenuItem hint="Back to your own workspace." onclick={() => leaveLessons(app)}>Leave the lesson</MenuItem>
  {:else}
    <MenuItem hint="Clears the ticks. Skills and runs stay." onclick={() => learner.forget()}>
      Start again
    </MenuItem>
    <MenuItem onclick={remove}>Remove the lesson</MenuItem>
  {/if}
</Menu>
