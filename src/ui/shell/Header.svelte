<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import common from '#messages/common';
  import m from '#messages/shell';
  import AgentMenu from '../agent/AgentMenu.svelte';
  import ModelButton from '../model/ModelButton.svelte';
  import ShareButton from '../share/ShareButton.svelte';
  import { useApp } from '../state/app.svelte';
  import { VIEWS } from '../state/route.svelte';
  import WorkspaceMenu from '../storage/WorkspaceMenu.svelte';
  import DisplayMenu from './DisplayMenu.svelte';

  const { onsettings }: { onsettings: () => void } = $props();
  const { route } = useApp();
  /** There the agent is chosen under the prompt box. */
  const phone = new MediaQuery('width < 700px');
</script>

<header class="row">
  <h1 class="row"><img src="icon.svg" alt="" /><span>Skillpeel</span></h1>
  <WorkspaceMenu />
  <nav class="row" aria-label={m.views()}>
    {#each VIEWS as view (view)}
      <a href="#{view}" data-testid="tab-{view}" aria-current={route.view === view ? 'page' : undefined}>
        {common.views[view]()}
      </a>
    {/each}
  </nav>
  <div class="actions row">
    {#if !phone.current}<AgentMenu {onsettings} />{/if}
    <ModelButton />
    <ShareButton />
    <DisplayMenu />
  </div>
</header>

<style>
  header {
    gap: 0.3rem 0.8rem;
    padding: 0.65rem 1.4rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  h1 {
    gap: 0.8rem;
    font-size: 1.15rem;
    font-weight: 700;
    letter-spacing: -0.01em;
  }
  img {
    width: 1.7rem;
    height: 1.7rem;
  }
  nav {
    gap: 2px;
  }
  a {
    padding: 0.45rem 0.9rem;
    border-radius: 7px;
    color: var(--soft);
    font-weight: 500;
    text-decoration: none;
  }
  a:hover,
  a[aria-current] {
    background: var(--bg);
    color: var(--ink);
  }
  a[aria-current] {
    font-weight: 600;
  }
  .actions {
    min-width: 0;
    margin-left: auto;
  }
  :global([data-presenting]) header {
    gap: 0.3rem;
    padding-block: 0.3rem;
    font-size: 0.8rem;
  }
  @media (width < 1000px), (height < 600px) {
    header {
      column-gap: 0.3rem;
      padding: 0.3rem 0.6rem;
    }
    h1 span {
      position: absolute;
      clip-path: inset(50%);
    }
    a {
      padding-inline: 0.5rem;
    }
    .actions {
      gap: 0.3rem;
    }
  }
  @media (700px <= width < 860px) {
    header {
      flex-wrap: wrap;
    }
  }
  /* The views go where a thumb is. */
  @media (width < 700px) {
    nav {
      position: fixed;
      inset: auto 0 0;
      z-index: 10;
      height: 3.4rem;
      padding-inline: 0.3rem;
      border-top: 1px solid var(--line);
      background: var(--panel);
    }
    a {
      flex: auto;
      padding: 0.65rem 0.2rem;
      text-align: center;
    }
    .actions > :global(.button) {
      padding-inline: 0.5rem;
    }
    :global(html:has(.desk)) {
      padding-bottom: 3.4rem;
      scroll-padding-bottom: 4rem;
    }
  }
</style>
