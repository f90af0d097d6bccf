<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/catalog';
  import { isShorterAndNoWorse, type Verdict } from '../../experiments/picks/verdict';
  import { headline } from '../../wording/trials';
  import { someOf } from './figures';

  interface Props {
    verdict: Verdict;
    /** The skills whose loss the verdict on all prompts would hide. */
    harmed?: readonly string[];
    /** What the verdict rests on. */
    children?: Snippet;
  }
  const { verdict, harmed = [], children }: Props = $props();

  const NAMES_SHOWN = 5;

  const isGood = $derived(
    harmed.length === 0 && (verdict.kind === 'b' || verdict.contrasts.some(isShorterAndNoWorse)),
  );
</script>

<span
  class={['tag', isGood ? 'good' : verdict.kind === 'a' ? 'bad' : 'warn']}
  data-testid="catalog-verdict"
  data-verdict={verdict.kind}
>
  <!-- Here nobody has named an A and a B. -->
  {verdict.kind === 'a' ? m.verdict.a() : verdict.kind === 'b' ? m.verdict.b() : headline(verdict)}
</span>
{@render children?.()}
{#if harmed.length > 0}
  <b class="small" data-testid="catalog-harmed">
    {m.verdict.harmed({ count: harmed.length, names: someOf(harmed, NAMES_SHOWN) })}
  </b>
{/if}

<style>
  b {
    color: var(--bad-text);
  }
</style>
