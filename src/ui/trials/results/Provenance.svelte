<!-- What made an experiment's results and, one click away, exactly what was run and how it was judged. -->
<script lang="ts">
  import m from '#messages/trials';
  import { cellsOf } from '../../../experiments/engine/experiment';
  import { billsOf, spentBy, usageOfAll } from '../../../experiments/engine/spending';
  import type { PickExperiment } from '../../../experiments/picks/experiment';
  import { wordingsOf } from '../../../experiments/picks/plan';
  import type { Verdict } from '../../../experiments/picks/verdict';
  import { money, sentences } from '../../../messages/format';
  import { describeTests, letter, titleOf } from '../../../wording/trials';
  import Rich from '../../kit/Rich.svelte';
  import { useTrials } from '../../state/trials/trials';
  import { sourceOf } from './columns';

  interface Props {
    experiment: PickExperiment;
    verdict?: Verdict | null;
    /** For one that is set beside another. */
    side?: 'earlier' | 'later';
  }
  const { experiment, verdict, side }: Props = $props();
  const { runner } = useTrials();

  const { id, arms, cases, listings, repeats, seed } = $derived(experiment);
  const source = $derived.by(() => {
    const seen = new Set(arms.flatMap(({ trainedOn = [] }) => trainedOn));
    const judging = cases.filter(({ text }) => !seen.has(text));
    const some = judging.filter(({ modelLabelled }) => modelLabelled).length;
    const labelled = some === 0 ? 'none' : some < judging.length ? 'some' : 'all';
    return `${sourceOf(experiment)} · ${m.source.prompts({ count: judging.length, heldOut: `${seen.size > 0}`, labelled, some })}`;
  });
  const spending = $derived.by(() => {
    const bills = billsOf(experiment, runner.cells);
    const usage = usageOfAll(bills);
    const cost =
      bills.every(({ model, usage }) => model.price && usage) && spentBy(experiment, runner.cells, 'dollars');
    const reused = cellsOf(experiment, runner.cells).filter(({ paidBy }) => paidBy !== id).length;
    return sentences(
      usage && m.usage(usage),
      !!cost &&
        (bills.some(({ batch }) => batch) ? m.source.batchCost : m.source.cost)({ amount: money(cost) }),
      reused > 0 && m.source.reused({ count: reused }),
    );
  });
</script>

<details class="soft small">
  <summary>{side ? m.source[side]({ source }) : source}</summary>
  {#if verdict && verdict.kind !== 'no-data'}<p>{describeTests(verdict)}</p>{/if}
  <p>
    {sentences(
      m.source.size({ title: titleOf(experiment), skills: listings.length, repeats, seed: String(seed) }),
      spending,
    )}
  </p>
  {#each wordingsOf(experiment) as { variant, name, description }, index (index)}
    <p lang={experiment.recorded === 'sample' ? 'en' : undefined}>
      <Rich text={m.source.wording({ letter: letter(variant), name, description })} />
    </p>
  {/each}
</details>

<style>
  p {
    margin: 0.3rem 0 0 1rem;
    overflow-wrap: anywhere;
  }
</style>
