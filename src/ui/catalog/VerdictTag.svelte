<script lang="ts">
  import { isShorterAndNoWorse, type Verdict } from '../../experiments/picks/verdict';
  import { headline } from '../../wording/trials';

  const { verdict }: { verdict: Verdict } = $props();
  /** Here nobody has named an A and a B. */
  const WORDS: Partial<Record<Verdict['kind'], string>> = { a: 'Worse', b: 'Better' };

  const isGood = $derived(verdict.kind === 'b' || verdict.contrasts.some(isShorterAndNoWorse));
</script>

<span
  class={['tag', isGood ? 'good' : verdict.kind === 'a' ? 'bad' : 'warn']}
  data-testid="catalog-verdict"
  data-verdict={verdict.kind}
>
  {WORDS[verdict.kind] ?? headline(verdict)}
</span>
