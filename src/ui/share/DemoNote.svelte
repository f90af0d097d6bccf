<!-- Tells a visitor whose work this is, with the sharer's note, and leads from their copy back to the demo. -->
<script lang="ts">
  import m from '#messages/visit';
  import { promptsOf } from '../../agent/log';
  import type { Run } from '../../agent/events';
  import Markdown from '../kit/Markdown.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { FRONT } from '../state/arrival';
  import { VIEWS } from '../state/route.svelte';

  const app = useApp();
  const { workspace, timeline, chat } = useDesk();
  const { library, notices, route } = app;
  /** The rest are under Earlier runs. */
  const MOST_RUNS = 5;

  const copyOf = $derived(library.header?.copyOf);

  const isShared = ({ recorded }: Pick<Run, 'recorded'>): boolean => recorded !== undefined;
  const runs = $derived(workspace.runs.all.filter(isShared).slice(-MOST_RUNS));
  const views = $derived([
    ...(workspace.comparisons.all.some(isShared) ? [{ view: 'compare', name: m.note.comparison() }] : []),
    ...(workspace.pickExperiments.all.some(isShared) ? [{ view: 'trials', name: m.note.trial() }] : []),
  ]);

  function show(run: Run): void {
    chat.open(run);
    route.go('playground');
  }

  async function reset(demo: string): Promise<void> {
    const { name } = workspace.details;
    await library.open(demo);
    if (library.header?.id === demo) notices.show({ text: m.note.kept({ name }) });
  }
</script>

<aside class="row wrap" aria-label={m.note.label()} data-testid="demo-note">
  {#if workspace.details.note.trim()}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
    <div class="note" tabindex="0"><Markdown text={workspace.details.note} views={VIEWS} /></div>
  {/if}
  <p class="soft" role="status">
    {#if copyOf}
      {m.note.copy()}
      <button class="link" onclick={() => reset(copyOf)}>{m.note.reset()}</button>
    {:else}
      {m.note.shared()}
      <a href="#{FRONT}">{m.note.front()}</a>
    {/if}
  </p>
  {#if runs.length > 1 || views.length > 0}
    <nav class="row" aria-label={m.note.contents()}>
      {#each runs as run (run.id)}
        <button
          class="button"
          aria-pressed={route.view === 'playground' && run.id === timeline.run?.id}
          onclick={() => show(run)}
        >
          <span class="clip">{promptsOf(run.events)[0] ?? m.note.run()}</span>
        </button>
      {/each}
      {#each views as { view, name } (view)}
        <button class="button" aria-pressed={route.view === view} onclick={() => route.go(view)}>
          {name}
        </button>
      {/each}
    </nav>
  {/if}
</aside>

<style>
  aside {
    align-items: baseline;
    gap: 0.2rem 1.5rem;
    padding: 0.45rem 1.4rem;
    border-bottom: 1px solid var(--line);
    background: var(--l2-tint);
  }
  .note {
    flex: 1 1 22rem;
    max-height: 15dvh;
    overflow: auto;
  }
  a {
    white-space: nowrap;
  }
  nav {
    flex-basis: 100%;
    gap: 0.4rem;
    min-width: 0;
    overflow-x: auto;
  }
  .button {
    max-width: min(16rem, 45vw);
    padding-block: 0.2rem;
    outline-offset: -2px;
  }
  .button[aria-pressed='true'] {
    border-color: var(--l2-text);
    background: var(--panel);
    font-weight: 600;
  }
  @media (width < 1000px), (height < 600px) {
    aside {
      padding: 0.3rem 0.6rem;
    }
  }
</style>
