<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/catalog';
  import { isShorterAndNoWorse, type Verdict } from '../../experiments/picks/verdict';
  import { describeHarm, headline } from '../../wording/trials';

  interface Props {
    verdict: Verdict;
    /** What the verdict rests on. */
    children?: Snippet;
  }
  const { verdict, children }: Props = $props();

  const harms = $derived(verdict.contrasts.map(describeHarm).filter(Boolean));
  const isGood = $derived(
    harms.length === 0 && (verdict.kind === 'b' || verdict.contrasts.some(isShorterAndNoWorse)),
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
{#each harms as harm (harm)}<b class="small" data-testid="catalog-harmed">{harm}</b>{/each}

<style>
  b {
    color: var(--bad-text);
  }
</style>
