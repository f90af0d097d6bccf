<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/editor';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';

  const { open }: { open: OpenFile } = $props();
  const { selection } = useDesk();
  const sections = $derived(open.outline?.sections ?? []);
  const top = $derived(Math.min(...sections.map(({ level }) => level)));
</script>

{#if !open.outline}
  <p class="note soft">{open.unchecked ?? m.problems.checking()}</p>
{:else if sections.length === 0}
  <p class="note soft">{m.sections.none()}</p>
{:else if sections.some(({ move }) => move)}
  <p class="note soft small">
    {m.sections.advice()}
  </p>
{/if}
<ul>
  {#each sections as section (section.line)}
    <li class="row wrap">
      <button
        class="grow clip"
        style:padding-left="{section.level - top}rem"
        onclick={() => selection.open(open.skill, open.path, section.line)}
      >
        {section.title}
      </button>
      {#if section.move}
        {const count = $derived(section.move.saves)}
        <button
          class="link small"
          aria-label={m.sections.moveNamed({ title: section.title, count })}
          onclick={() => open.moveOut(section)}
        >
          {m.sections.move({ count })}
        </button>
      {/if}
      <span class="soft small tokens">{common.tokens({ count: section.tokens })}</span>
    </li>
  {/each}
</ul>

<style>
  .grow {
    flex-basis: 8rem;
  }
  .tokens {
    min-width: 5.5rem;
    text-align: right;
  }
</style>
