<script lang="ts">
  import m from '#messages/compare';
  import type { Check } from '../../experiments/answers/comparison';
  import Rich from '../kit/Rich.svelte';

  const { check }: { check: Check } = $props();
</script>

<span>
  {#if 'count' in check}
    {m.checks.length[check.kind](check)}
  {:else if check.kind === 'judged'}
    {check.text} <span class="tag">{m.checks.modelJudged()}</span>
  {:else}
    <Rich text={m.checks.text[check.kind](check)} />
  {/if}
</span>

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>
