<script lang="ts">
  import type { Check } from '../../experiments/answers/comparison';
  import { number } from '../../messages/format';
  import { CHECK_NAMES } from '../../wording/answers';

  const { check }: { check: Check } = $props();
</script>

<span>
  {#if 'count' in check}
    {CHECK_NAMES[check.kind]} {number(check.count)} {check.unit}
  {:else if check.kind === 'judged'}
    {check.text} <span class="tag">model-judged</span>
  {:else}
    {CHECK_NAMES[check.kind]} <code>{check.text}</code>
  {/if}
</span>

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>
