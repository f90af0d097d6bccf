<script lang="ts">
  import m from '#messages/shell';
  import { useApp } from '../state/app.svelte';
  import type { Notice } from '../state/notices.svelte';

  const { notices } = useApp();

  function act(notice: Notice): void {
    notices.dismiss(notice);
    notice.action?.run();
  }
</script>

<div class="notices" role="status">
  {#each notices.all as notice (notice)}
    <div class={['notice row', { error: notice.kind === 'error' }]}>
      <span class="grow">{notice.text}</span>
      {#if notice.action}<button class="action" onclick={() => act(notice)}>
          {notice.action.label}
        </button>{/if}
      <button class="dismiss" aria-label={m.dismiss()} onclick={() => notices.dismiss(notice)}>✕</button>
    </div>
  {/each}
</div>
{#if notices.all.length > 0}<div class="room"></div>{/if}

<style>
  .notices {
    position: fixed;
    /* Clear of the editor's footer, where an import's problems are counted. */
    inset: auto 0 var(--notices-above, 4.5rem);
    z-index: 20;
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    pointer-events: none;
  }
  /* And of the list that opens under it. On a phone the editor scrolls away, so the page's end makes room. */
  @media (width >= 700px) {
    .notices {
      bottom: calc(anchor(--editor-foot top, 4rem) + 0.5rem);
    }
  }
  @media (width < 700px) {
    .room {
      height: 5rem;
    }
  }
  .notice {
    max-width: min(40rem, 100vw - 2rem);
    padding: 0.5rem 0.5rem 0.5rem 1rem;
    border-radius: 9px;
    background: var(--ink);
    box-shadow: var(--shadow);
    color: var(--on-ink);
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .error {
    background: var(--bad);
    color: var(--on-fill);
  }
  button {
    flex: none;
    padding: 0.25rem 0.5rem;
  }
  .action {
    font-weight: 600;
    text-decoration: underline;
  }
</style>
