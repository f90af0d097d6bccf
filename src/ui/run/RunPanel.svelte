<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/run';
  import Late from '../kit/Late.svelte';
  import { useDesk } from '../state/app.svelte';
  import Composer from './Composer.svelte';

  import Welcome from './Welcome.svelte';

  /** `options` are shown under the prompt box. */
  const { options }: { options: Snippet } = $props();
  const { workspace, timeline, chat } = useDesk();
  const TABS = ['run', 'requests'] as const;
  /** A reader who has scrolled up by more than this is not pulled back down. */
  const NEAR_END_PX = 120;

  function followEnd(content: HTMLElement): () => void {
    const { tab } = chat;
    let height = 0;
    content.parentElement?.scrollTo(0, 0);
    const observer = new ResizeObserver(() => {
      const scroller = content.parentElement;
      const wasAtEnd = scroller && height - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
      if (wasAtEnd && timeline.run && timeline.upTo === null && tab === 'run')
        scroller.scrollTop = scroller.scrollHeight;
      height = content.offsetHeight;
    });
    observer.observe(content);
    return () => observer.disconnect();
  }
</script>

<section class="panel" aria-label={m.label()} data-area="run">
  <div class="panel-head">
    {#each TABS as tab (tab)}
      <button
        class={['tab', { clip: tab !== 'run' }]}
        aria-pressed={chat.tab === tab}
        onclick={() => (chat.tab = tab)}
      >
        {m.tabs[tab]()}
      </button>
    {/each}
    <span class="grow"></span>
    {#if workspace.runs.size > 0}
      <Late load={() => import('./HistoryMenu.svelte')} /><Late load={() => import('./Stepper.svelte')} />
    {/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="scroller grow" tabindex="0">
    <div class="content stack" {@attach followEnd}>
      {#if chat.tab === 'requests'}
        <Late load={() => import('./Requests.svelte')} />
      {:else if timeline.run}
        <Late load={() => import('./Conversation.svelte')} />
      {:else}
        <Welcome />
      {/if}
    </div>
  </div>
  <Composer {options} />
</section>

<style>
  .panel-head {
    gap: 0;
  }
  .tab {
    margin-right: 1.2rem;
    padding-block: 0.5rem;
    color: var(--soft);
    white-space: nowrap;
  }
  .tab.clip {
    margin-right: 0.2rem;
  }
  .tab[aria-pressed='true'] {
    color: var(--ink);
    font-weight: 600;
  }
  .scroller {
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
  }
  .content {
    gap: 0.6rem;
    padding: 0.5rem 1.1rem 1rem;
  }
  @media (width < 700px) {
    .scroller {
      flex: none;
    }
  }
</style>
