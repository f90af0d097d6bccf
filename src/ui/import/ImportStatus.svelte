<!-- An import's progress, its one question, and the details of its outcome. -->
<script lang="ts">
  import m from '#messages/import';
  import common from '#messages/common';
  import Dialog from '../kit/Dialog.svelte';
  import type { Importer } from '../state/import/importer.svelte';
  import { groupsOf, worstFirst } from '../state/import/summary';

  const MOST_ROWS = 500;

  const { importer }: { importer: Importer } = $props();
  const { progress, question, shown } = $derived(importer);

  const status = $derived.by(() => {
    if (progress?.total) return m.progress.reading({ done: progress.done, total: progress.total });
    return progress?.done ? m.progress.found({ count: progress.done }) : m.progress.looking();
  });
</script>

{#snippet rest(count: number)}
  {#if count > MOST_ROWS}<p class="soft">{m.details.more({ count: count - MOST_ROWS })}</p>{/if}
{/snippet}

{#snippet list(paths: string[])}
  <ul class="mono">
    {#each paths.slice(0, MOST_ROWS) as path (path)}<li>{path}</li>{/each}
  </ul>
  {@render rest(paths.length)}
{/snippet}

{#if progress}
  <section class="progress row" aria-label={m.progress.label()}>
    <label class="field grow">
      {status}
      {#if progress.total}<progress value={progress.done} max={progress.total}></progress>{:else}<progress
        ></progress>{/if}
    </label>
    <button class="button" aria-label={m.progress.cancel()} onclick={() => importer.cancel()}>
      {common.cancel()}
    </button>
  </section>
{/if}

{#if question}
  <Dialog title={m.overwrite.title()} width="30rem" onclose={() => importer.question?.answer(false)}>
    <p>{m.overwrite.edited({ count: question.paths.length })}</p>
    {@render list(question.paths)}
    <p class="soft">{m.overwrite.rest()}</p>
    {#snippet footer()}
      <button class="button" onclick={() => question.answer(false)}>{m.overwrite.keep()}</button>
      <button class="button primary" onclick={() => question.answer(true)}>{m.overwrite.replace()}</button>
    {/snippet}
  </Dialog>
{/if}

{#if shown}
  <Dialog title={m.details.title()} width="44rem" onclose={() => (importer.shown = null)}>
    {#each groupsOf(shown.arrivals) as { title, paths } (title)}
      <details><summary>{title}</summary>{@render list(paths)}</details>
    {/each}
    <table>
      <thead><tr><th>{m.details.skipped()}</th><th>{m.details.why()}</th></tr></thead>
      <tbody>
        {#each worstFirst(shown.skipped).slice(0, MOST_ROWS) as skipped (skipped)}
          <tr>
            <td class="mono">{skipped.path}</td><td class={{ lost: skipped.lost }}>{skipped.reason}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {@render rest(shown.skipped.length)}
  </Dialog>
{/if}

<style>
  .progress {
    position: fixed;
    inset: 4.5rem 0 auto;
    z-index: 20;
    gap: 1rem;
    width: min(26rem, 100vw - 2rem);
    margin: auto;
    padding: 0.7rem 1rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  progress {
    width: 100%;
  }
  ul {
    padding-left: 1.3rem;
  }
  li,
  td {
    overflow-wrap: anywhere;
    vertical-align: baseline;
  }
  th,
  td {
    padding-left: 0;
  }
  .lost {
    color: var(--bad-text);
  }
</style>
