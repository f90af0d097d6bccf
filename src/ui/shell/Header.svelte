<script lang="ts">
  import AgentMenu from '../agent/AgentMenu.svelte';
  import ModelButton from '../model/ModelButton.svelte';
  import ShareButton from '../share/ShareButton.svelte';
  import { useApp } from '../state/app.svelte';
  import { VIEWS } from '../state/route.svelte';
  import WorkspaceMenu from '../storage/WorkspaceMenu.svelte';
  import DisplayMenu from './DisplayMenu.svelte';

  const { onsettings }: { onsettings: () => void } = $props();
  const { route } = useApp();
</script>

<header class="row">
  <h1 class="row"><img src="icon.svg" alt="" /><span>Skillpeel</span></h1>
  <WorkspaceMenu />
  <nav class="row" aria-label="Views">
    {#each Object.entries(VIEWS) as [view, name] (view)}
      <a href="#{view}" data-testid="tab-{view}" aria-current={route.view === view ? 'page' : undefined}>
        {name}
      </a>
    {/each}
  </nav>
  <div class="actions row">
    <AgentMenu {onsettings} />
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
  @media (width < 780px) {
    header {
      flex-wrap: wrap;
    }
  }
  @media (width < 700px) {
    nav {
      flex: 1 1 100%;
      order: 1;
    }
    a {
      flex: 1;
      text-align: center;
    }
    .actions {
      flex: 1 1 100%;
    }
  }
</style>
