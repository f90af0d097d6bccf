<!-- In place of a workspace that could not be drawn. A reload would open the same one, so this is the way out. -->
<script lang="ts">
  import { newId } from '../../agent/id';
  import { emptyWorkspace } from '../../workspace/workspace';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { backUp } from '../state/storage/backup';

  const { error, retry }: { error: unknown; retry: () => void } = $props();
  const app = useApp();
  const { current } = app.library;

  function tryAgain(): void {
    current?.update({ openRun: null, compareDraft: null });
    app.route.replace('playground');
    retry();
  }
</script>

<main class="stack">
  <h1>“{current?.details.name}” could not be shown</h1>
  <p class="callout bad" role="alert">{messageOf(error)}</p>
  <p>Nothing in it has been lost.</p>
  <div class="row wrap">
    <button class="button primary" onclick={tryAgain}>Try again, with an empty chat</button>
    <button class="button" onclick={() => current && backUp(app.notices, current.snapshot())}>
      Download a backup
    </button>
    <button class="button" onclick={() => app.library.add(emptyWorkspace(newId(), 'Untitled'))}>
      Go to a new workspace
    </button>
  </div>
</main>

<style>
  main {
    max-width: 42rem;
    margin: 15vh auto;
    padding: 1rem;
  }
</style>
