<script lang="ts">
  import { number, plural } from '../../messages/format';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';

  const { open }: { open: OpenFile } = $props();
  const { selection } = useDesk();
  const sections = $derived(open.outline?.sections ?? []);
  const top = $derived(Math.min(...sections.map(({ level }) => level)));
</script>

{#if sections.length === 0}
  <p class="note soft">This file has no sections. A heading such as “## Steps” starts one.</p>
{:else if open.isEntry}
  <p class="note soft small">
    A section that few tasks need can move to a file, which is sent only when it is read.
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
        <button class="link small" onclick={() => open.moveOut(section)}>
          Move<span class="visually-hidden">&nbsp;{section.title}</span> to a file, save {number(
            section.move.saves,
          )}
        </button>
      {/if}
      <span class="soft small tokens">{plural(section.tokens, 'token')}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    position: relative;
  }
  .grow {
    flex-basis: 8rem;
  }
  .tokens {
    min-width: 5.5rem;
    text-align: right;
  }
</style>
