<!-- Sums up the skill's findings, and opens the lists of its problems, sections, files and needs. -->
<script lang="ts">
  import m from '#messages/editor';
  import { SEVERITIES } from '../../lint/finding';
  import Late from '../kit/Late.svelte';
  import type { OpenFile } from './open-file.svelte';
  import ProblemList from './ProblemList.svelte';
  import ReachList from './ReachList.svelte';
  import SectionList from './SectionList.svelte';
  import { SEVERITY_TONES } from './severity-tones';

  const { open }: { open: OpenFile } = $props();

  const LISTS = {
    problems: ProblemList,
    sections: SectionList,
    files: ReachList,
  };
  let shown: keyof typeof LISTS | 'needs' | null = $state(null);
  const toggle = (list: typeof shown): typeof shown => (shown = shown === list ? null : list);

  const counts = $derived(
    SEVERITIES.map((severity) => ({
      severity,
      count: open.findings.filter((finding) => finding.severity === severity).length,
    })).filter(({ count }) => count > 0),
  );
</script>

<div class="row foot">
  <button class="row grow summary" aria-expanded={shown === 'problems'} onclick={() => toggle('problems')}>
    <span class="visually-hidden">{m.problems.lead()}</span>
    {#each counts as { severity, count } (severity)}
      <span class="tag {SEVERITY_TONES[severity]}">{m.problems.count[severity]({ count })}</span>
    {:else}
      {#if !open.unchecked}<span class="tag good">{m.problems.fine()}</span>{/if}
    {/each}
    <span class="soft clip">
      {open.unchecked ?? (shown === 'problems' ? '' : open.findings[0]?.message)}
    </span>
  </button>
  {#each ['sections', 'files', 'needs'] as const as list (list)}
    <button class="button quiet" aria-expanded={shown === list} onclick={() => toggle(list)}>
      {m.lists[list]()}
    </button>
  {/each}
</div>
{#if shown}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, and may hold no control) -->
  <div class="list" role="group" aria-label={m.lists[shown]()} tabindex="0">
    {#if shown === 'needs'}
      <Late load={() => import('./NeedsList.svelte')} props={{ open }} />
    {:else}
      {const List = $derived(LISTS[shown])}
      <List {open} />
    {/if}
  </div>
{/if}

<style>
  .foot {
    position: relative;
    flex: none;
    gap: 0.1rem;
    padding-right: 0.6rem;
    border-top: 1px solid var(--line);
    anchor-name: --editor-foot;
  }
  .summary {
    position: relative;
    min-height: 3.1rem;
    padding-left: 1.1rem;
    overflow: hidden;
    outline-offset: -3px;
  }
  .summary:hover .soft {
    color: var(--ink);
  }
  .quiet[aria-expanded='true'] {
    background: var(--hover);
    color: var(--ink);
  }
  .list {
    flex: none;
    max-height: 40%;
    overflow-y: auto;
    outline-offset: -2px;
  }
  .list :global(ul) {
    padding: 0;
    list-style: none;
  }
  .list :global(:is(li, .note)) {
    padding: 0.5rem 1.1rem;
    border-top: 1px solid var(--line-faint);
    overflow-wrap: anywhere;
  }
  :global([data-presenting]) .summary {
    min-height: 2rem;
  }
  @media (height < 600px) {
    .summary {
      min-height: 2.3rem;
    }
  }
</style>
