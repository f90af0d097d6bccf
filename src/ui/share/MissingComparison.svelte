<!-- Offers to ask for the two answers that a front page is best with. -->
<script lang="ts">
  import m from '#messages/share-dialog';
  import type { Comparison } from '../../experiments/answers/comparison';
  import { jobsOf, newComparison } from '../../experiments/answers/run';
  import { abilitiesOf } from '../../models/abilities';
  import { awaited } from '../kit/awaited.svelte';
  import { describeForecast } from '../kit/cost';
  import QuotedCap from '../kit/QuotedCap.svelte';
  import Rich from '../kit/Rich.svelte';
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
      name: 'answers',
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

  const quote = awaited(async () =>
    abilitiesOf(model).writesAnswers ? runner.quote(await planned(prompt)) : null,
  );
  const detail = $derived(quote.value ? describeForecast(quote.value) : '');

  async function run(): Promise<void> {
    const comparison = await planned(prompt);
    await runner.run(comparison);
    if (workspace.comparisons.get(comparison.id)) outgoing.takeIn(comparison.id);
  }
</script>

<section class="callout info stack" data-testid="missing-comparison">
  <p><Rich text={m.missing.about()} /></p>
  {#if !workspace.skills.get(skill)?.enabled}
    <p>{m.missing.off()}</p>
  {:else if abilitiesOf(model).writesAnswers}
    <label class="field">{m.missing.prompt()}<textarea rows="2" bind:value={prompt}></textarea></label>
    {#if !runner.busy}<QuotedCap {runner} quote={quote.value} />{/if}
    <RunButton
      {runner}
      label={m.missing.run()}
      {detail}
      name="missing"
      disabled={!prompt.trim()}
      onrun={run}
    />
  {:else}
    <button class="button" onclick={() => (connection.open = true)}>
      {m.missing.connect()}
    </button>
  {/if}
</section>

<style>
  /* The dialog's next step is to download the site. */
  section :global(.button.primary) {
    border-color: var(--line);
    background: var(--panel);
    color: inherit;
  }
  .button {
    justify-content: center;
    white-space: normal;
  }
</style>
