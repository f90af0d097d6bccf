<!-- A demo's last run, read-only: the bar, the timeline and the answer. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import m from '#messages/shell';
  import type { Workspace } from '../../workspace/workspace';
  import BudgetBar from '../budget/BudgetBar.svelte';
  import { provenance } from '../kit/author';
  import { stayOffline } from '../offline/stay-offline';
  import Stepper from '../run/Stepper.svelte';
  import Transcript from '../run/Transcript.svelte';
  import { provideDesk, useApp } from '../state/app.svelte';
  import { Desk } from '../state/desk.svelte';
  import { OpenWorkspace } from '../state/open-workspace.svelte';

  const { demo }: { demo: Workspace } = $props();
  const app = useApp();
  const { timeline, runLedger } = provideDesk(
    new Desk(app, new OpenWorkspace(untrack(() => demo)), { database: undefined }),
  );

  // Where a service worker is refused, as it may be in another site's frame, the embed still works online.
  if (!import.meta.env.DEV) stayOffline(app).catch(() => undefined);
</script>

<main data-testid="embed">
  <header class="row">
    <h1 class="grow clip">{demo.details.name}</h1>
    <a href={location.pathname + location.hash} target="_blank" rel="noopener">{m.embed.open()}</a>
  </header>
  <BudgetBar />
  {#if timeline.run}
    <div class="label row">
      <p class="soft grow" data-testid="recorded">{provenance(timeline.run)}</p>
      <Stepper />
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="run" tabindex="0">
      <Transcript
        events={timeline.events}
        ledger={runLedger.current}
        upTo={timeline.upTo}
        onselect={(index) => timeline.showUpTo(index + 1)}
      />
    </div>
  {:else}
    <p class="label soft">{m.embed.noRun()}</p>
  {/if}
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    background: var(--panel);
  }
  header,
  .label {
    padding: 0.5rem 0.8rem 0.1rem;
  }
  .run {
    min-height: 8rem;
    padding: 0 0.8rem 0.8rem;
    overflow: auto;
    outline-offset: -2px;
  }
</style>
