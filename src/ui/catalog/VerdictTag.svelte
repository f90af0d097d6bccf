<script lang="ts">
  import m from '#messages/catalog';
  import { isShorterAndNoWorse, type Verdict } from '../../experiments/picks/verdict';
  import { headline } from '../../wording/trials';

  const { verdict }: { verdict: Verdict } = $props();

  const isGood = $derived(verdict.kind === 'b' || verdict.contrasts.some(isShorterAndNoWorse));
</script>

<span
  class={['tag', isGood ? 'good' : verdict.kind === 'a' ? 'bad' : 'warn']}
  data-testid="catalog-verdict"
  data-verdict={verdict.kind}
>
  <!-- Here nobody has named an A and a B. -->
  {verdict.kind === 'a' ? m.verdict.a() : verdict.kind === 'b' ? m.verdict.b() : headline(verdict)}
</span>
