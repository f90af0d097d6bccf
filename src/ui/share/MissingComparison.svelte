<!-- Offers to ask for the two answers that a front page is best with. -->
<script lang="ts">
  import type { Comparison } from '../../experiments/answers/comparison';
  import { jobsOf, newComparison } from '../../experiments/answers/run';
  import { abilitiesOf } from '../../models/abilities';
  import { describeForecast } from '../kit/cost';
  import RunButton from '../kit/RunButton.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { Runner } from '../state/runner.svelte';
  import type { Outgoing } from './outgoing.svelte';

  /** `skill` is an id. */
  const { outgoing, skill }: { outgoing: Outgoing; skill: string } = $props();
  const { connection, notices } = useApp();
  const { workspace, analysis, scales } = useDesk();

  const runner = new Runner<Comparison>(
    { workspace, analysis, scales, connection, notices },
    {
      records: workspace.comparisons,
      jobsOf: async (comparison) => jobsOf(comparison, await analysis.agent(model)),
    },
  );

  const model = $derived(connection.model.info);
  const asked = $derived(outgoing.front.exchange?.prompt ?? '');
  let prompt = $derived(asked);

  async function planned(text: string): Promise<Comparison> {
    const columns = [{ kind: 'no-skill' as const }, { kind: 'body' as const }];
    const plan = { prompt: text, skill, columns, repeats: 1, checks: [] };
    return newComparison(plan, await analysis.agent(model), model);
  }

  let detail = $state('');
  $effect(() => {
    if (!abilitiesOf(model).writesAnswers) return;
    let wanted = true;
    void Promise.resolve(prompt)
      .then(async (text) => describeForecast(await runner.forecast(await planned(text))))
      .then(
        (forecast) => wanted && (detail = forecast),
        () => undefined,
      );
    return () => (wanted = false);
  });

  async function run(): Promise<void> {
    const comparison = planned(prompt);
    await runner.run(comparison);
    outgoing.takeIn((await comparison).id);
  }
</script>

<section class="callout info stack" data-testid="missing-comparison">
  <p><b>No comparison yet.</b> Show visitors the answer without the skill beside the one with it.</p>
  {#if abilitiesOf(model).writesAnswers}
    <label class="field">Prompt to compare on<textarea rows="2" bind:value={prompt}></textarea></label>
    <RunButton
      {runner}
      label="Run the comparison"
      {detail}
      name="missing"
      disabled={!prompt.trim()}
      onrun={run}
    />
  {:else}
    <button class="button" onclick={() => (connection.open = true)}>
      Connect a model to run the comparison
    </button>
  {/if}
</section>

<style>
  .button {
    justify-content: center;
    white-space: normal;
  }
</style>
