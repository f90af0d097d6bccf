<!-- Which of the skill's files the model can find from the body, and after how many reads. -->
<script lang="ts">
  import m from '#messages/editor';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';

  const { open }: { open: OpenFile } = $props();
  const { selection } = useDesk();
</script>

{#if open.outline?.reach.length === 0}
  <p class="note soft">{m.reach.none()}</p>
{/if}
<ul>
  {#each open.outline?.reach ?? [] as { path, depth, via } (path)}
    <li class="row wrap">
      <button class="link mono" onclick={() => selection.open(open.skill, path)}>{path}</button>
      <span class="grow"></span>
      {#if depth === null}
        <span class="tag">{m.reach.unreachable()}</span>
      {:else}
        <span class="soft small">{depth === 1 ? m.reach.fromBody() : m.reach.from({ path: via ?? '' })}</span>
        <span class="tag {depth === 1 ? 'good' : 'warn'}">{m.reach.depth({ depth })}</span>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .link {
    color: var(--l3-text);
  }
</style>
