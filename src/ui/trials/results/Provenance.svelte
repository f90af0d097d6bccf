<!-- What made an experiment's results and, one click away, exactly what was run. -->
<script lang="ts">
  import { cellsOf, modelsOf } from '../../../experiments/engine/experiment';
  import { usageOfAll } from '../../../experiments/engine/spending';
  import { firstModel, wordingsOf, type PickExperiment } from '../../../experiments/picks/experiment';
  import { costOf } from '../../../models/cost';
  import { letter, titleOf } from '../../../wording/trials';
  import { money, number, plural } from '../../../messages/format';
  import { useTrials } from '../../state/trials/trials';
  import { sourceOf } from './columns';

  const { experiment, prefix = '' }: { experiment: PickExperiment; prefix?: string } = $props();
  const { runner } = useTrials();

  const cells = $derived(cellsOf(experiment, runner.cells));
  const paid = $derived(cells.filter(({ paidBy }) => paidBy === experiment.id));
  const usage = $derived(usageOfAll(paid));
  const cost = $derived(modelsOf(experiment).length === 1 && costOf(usage, firstModel(experiment).price));
  const seen = $derived(new Set(experiment.arms.flatMap(({ trainedOn = [] }) => trainedOn)));
  const judging = $derived(experiment.cases.filter(({ text }) => !seen.has(text)));
  const labelled = $derived(judging.filter(({ modelLabelled }) => modelLabelled).length);
</script>

<details class="soft small">
  <summary>
    {prefix}{sourceOf(experiment)} · {plural(
      judging.length,
      seen.size > 0 ? 'held-out prompt' : 'prompt',
    )}{#if labelled > 0},
      {labelled < judging.length ? number(labelled) : ''} model-labelled{/if}
  </summary>
  <p>
    {titleOf(experiment)}: {plural(experiment.listings.length, 'skill')}, {plural(
      experiment.repeats,
      'repeat',
    )}, seed {experiment.seed}.
    {#if usage}
      The provider reported {number(usage.input)} tokens in ({number(usage.cachedInput)} cached) and {number(
        usage.output,
      )} out{cost ? `: ${money(cost)}` : ''}.
    {/if}
    {#if cells.length > paid.length}Reused from earlier runs: {plural(
        cells.length - paid.length,
        'answer',
      )}.{/if}
  </p>
  {#each wordingsOf(experiment) as { variant, name, description }, index (index)}
    <p><b>{letter(variant)}</b> {name}: {description}</p>
  {/each}
</details>

<style>
  p {
    margin: 0.3rem 0 0 1rem;
    overflow-wrap: anywhere;
  }
</style>
