<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/learn';
  import type { Lesson } from '../../workspace/lesson';
  import Menu from '../kit/Menu.svelte';
  import MenuItem from '../kit/MenuItem.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { leaveLessons, resetLesson } from '../state/learn/scratch';
  import type { Learner } from '../state/learn/learner.svelte';

  const { learner }: { learner: Learner } = $props();
  const app = useApp();
  const { workspace } = useDesk();
  const { builtIn } = $derived(learner);

  /** A workspace shows one lesson, so one that was begun since gives way to an undo, and has an undo in turn. */
  function replaceWith(next: Lesson | null): void {
    const [old] = workspace.lessons.all;
    if (next) workspace.lessons.put(next);
    if (!old || old.id === next?.id) return;
    workspace.lessons.delete(old.id);
    app.notices.show({
      text: m.menu.removed(),
      action: { label: common.undo(), run: () => replaceWith(old) },
    });
  }

  function remove(): void {
    if (learner.editing) learner.finishEditing();
    replaceWith(null);
  }
</script>

<Menu label="⋯" caret={false} class="button quiet" aria-label={m.menu.label()}>
  {#if learner.progress && learner.step?.actions?.length}
    <MenuItem hint={m.menu.sceneHint()} onclick={() => learner.setScene()}>
      {m.menu.scene()}
    </MenuItem>
  {/if}
  {#if !learner.editing}<MenuItem onclick={() => learner.edit()}>{m.menu.edit()}</MenuItem>{/if}
  <hr />
  {#if builtIn}
    <MenuItem hint={m.menu.resetHint()} onclick={() => resetLesson(app, builtIn)}>
      {m.menu.reset()}
    </MenuItem>
    <MenuItem hint={m.menu.leaveHint()} onclick={() => leaveLessons(app)}>{m.menu.leave()}</MenuItem>
  {:else}
    <MenuItem hint={m.menu.againHint()} onclick={() => learner.startAgain()}>
      {m.menu.again()}
    </MenuItem>
  {/if}
  <!-- Removing one version is the way to the other, where two tabs have each made one. -->
  {#if !builtIn || workspace.lessons.size > 1}<MenuItem onclick={remove}>{m.menu.remove()}</MenuItem>{/if}
</Menu>
