<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import AgentMenu from '../agent/AgentMenu.svelte';
  import LoadingMenu from '../agent/LoadingMenu.svelte';
  import EditorPanel from '../editor/EditorPanel.svelte';
  import AddMenu from '../import/AddMenu.svelte';
  import RunPanel from '../run/RunPanel.svelte';
  import RunScript from '../scripts/RunScript.svelte';
  import SkillsPanel from '../skills/SkillsPanel.svelte';

  const { onsettings }: { onsettings: () => void } = $props();
  const phone = new MediaQuery('width < 700px');
</script>

<div class="playground">
  <SkillsPanel>
    {#snippet addMenu()}<AddMenu />{/snippet}
  </SkillsPanel>
  <EditorPanel>
    {#snippet runScript(skill, path)}<RunScript {skill} {path} />{/snippet}
  </EditorPanel>
  <RunPanel>
    {#snippet options()}<LoadingMenu />{#if phone.current}<AgentMenu {onsettings} quiet />{/if}{/snippet}
  </RunPanel>
</div>

<style>
  .playground {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(14.5rem, 21%, 24rem) minmax(0, 1fr) clamp(20rem, 31%, 40rem);
    gap: 0.9rem;
  }
  @container main (width < 1000px) {
    .playground {
      grid-template-columns: 14.5rem minmax(0, 1fr) 37%;
      gap: 0.5rem;
    }
  }
  /* Large type, or a lesson on a small screen, leaves room for the editor or the run. */
  :global([data-pane]) .playground {
    grid-template-columns: clamp(14.5rem, 26%, 24rem) minmax(0, 1fr);
  }
  :global([data-pane='run']) .playground > :global([data-area='editor']),
  :global([data-pane='editor']) .playground > :global([data-area='run']) {
    display: none;
  }
  /* A prompt that is waiting stays in view, under the editor. */
  :global([data-pane='editor prompt']) .playground {
    grid-template-rows: minmax(0, 1fr) auto;
  }
  :global([data-pane='editor prompt']) .playground > :global(:first-child) {
    grid-row: span 2;
  }
  :global([data-pane='editor prompt'] [data-area='run'] > :is(.panel-head, .scroller, .options)),
  :global([data-presenting][data-pane='editor prompt'] [data-area='editor'] > :is(.foot, .list)) {
    display: none;
  }
  :global([data-pane='editor prompt'] [data-area='run']) {
    padding-bottom: 0.3rem;
  }
  /* On a phone the run comes first: it is what a visitor came to see. */
  @media (width < 700px) {
    .playground {
      grid-template: auto auto 70dvh / minmax(0, 1fr);
    }
    .playground > :global(:last-child) {
      order: -1;
    }
  }
</style>
