<!-- In place of a workspace that could not be drawn. A reload would open the same one, so this is the way out. -->
<script lang="ts">
  import m from '#messages/storage';
  import { newId } from '../../agent/id';
  import { withCap } from '../../experiments/answers/draft';
  import { emptyWorkspace } from '../../workspace/workspace';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { backUp } from '../state/storage/backup';

  const { error, retry }: { error: unknown; retry: () => void } = $props();
  const app = useApp();
  const { current } = app.library;

  function tryAgain(): void {
    current?.update({ openRun: null, compareDraft: withCap(null, current.details.compareDraft?.cap) });
    app.route.replace('playground');
    retry();
  }
</script>

<main class="stack">
  <h1>{m.rescue.title({ name: current?.details.name ?? '' })}</h1>
  <p class="callout bad" role="alert">{messageOf(error)}</p>
  <p>{m.rescue.safe()}</p>
  <div class="row wrap">
    <button class="button primary" onclick={tryAgain}>{m.rescue.retry()}</button>
    <button class="button" onclick={() => current && backUp(app.notices, current.snapshot())}>
      {m.backup.download()}
    </button>
    <button class="button" onclick={() => app.library.add(emptyWorkspace(newId()))}>
      {m.rescue.leave()}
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
