<script lang="ts">
  import m from '#messages/trials';
  import type { Snippet } from 'svelte';
  import { SAMPLE_SET } from '../../experiments/prompts/sets';
  import Late from '../kit/Late.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useTrials } from '../state/trials/trials';
  import HistoryMenu from './results/HistoryMenu.svelte';
  import RecordedOffer from './results/RecordedOffer.svelte';
  import ResultsPanel from './results/ResultsPanel.svelte';
  import SetupPanel from './setup/SetupPanel.svelte';

  interface Props {
    importButton: Snippet;
    /** The prompts' panel, given this view's buttons and its words above the prompts. */
    prompts: Snippet<[Snippet, Snippet]>;
  }
  const { importButton, prompts }: Props = $props();
  const { sets, form, history } = useTrials();
</script>

{#snippet actions()}
  {#if history.shown}
    <button class="button" onclick={() => (history.editing = false)}>{m.backToResults()}</button>
  {:else if history.all.length > 0}
    <HistoryMenu />
  {/if}
{/snippet}

{#snippet intro()}
  {#if !history.shown && form.tested}
    <p class="soft">
      <Rich text={m.intro()} />
    </p>
  {/if}
  {#if sets.current?.id === SAMPLE_SET}<RecordedOffer />{/if}
{/snippet}

<div class={['trials', { recorded: history.shown?.recorded, editing: history.editing || sets.review }]}>
  <SetupPanel {importButton} />
  {#if history.shown && !history.editing}
    {#key history.shown.id}<ResultsPanel experiment={history.shown} />{/key}
  {:else}
    {@render prompts(actions, intro)}
  {/if}
</div>

{#if history.leaving}
  <Late
    load={() => import('./ElsewhereDialog.svelte')}
    props={{ experiment: history.leaving, onclose: () => (history.leaving = null) }}
  />
{/if}

<style>
  .trials {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(22rem, min(31rem, 36%)) minmax(0, 1fr);
    gap: 0.9rem;
  }
  /* Beside a lesson on a projector, the two take turns. */
  :global([data-pane]) .trials {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  :global([data-pane]) .editing > :global([data-area='trial-setup']),
  :global([data-pane='run']) .trials > :global([data-area='trial-setup']),
  :global([data-pane='editor']) .trials:not(.editing) > :global(.panel:not([data-area='trial-setup'])) {
    display: none;
  }
  @container main (width < 640px) {
    .trials {
      grid-template: auto auto / minmax(0, 1fr);
      overflow-y: auto;
    }
    .trials > :global(.panel) {
      min-height: max-content;
    }
    /* A visitor has come for the results. */
    .recorded > :global(:last-of-type) {
      order: -1;
    }
  }
</style>
