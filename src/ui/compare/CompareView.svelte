<!-- One prompt, one model, and the skill given to it in several ways. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/compare';
  import Questions from '../kit/Questions.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import CheckTable from './CheckTable.svelte';
  import Columns from './Columns.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';
  import NoModel from './NoModel.svelte';
  import Odds from './Odds.svelte';
  import { Outlook } from '../state/compare/outlook.svelte';
  import SectionTable from './SectionTable.svelte';
  import Status from './Status.svelte';
  import Toolbar from './Toolbar.svelte';

  const { connection } = useApp();
  const { analysis, scales, selection } = useDesk();
  const comparer = useComparer();
  const outlook = new Outlook({ analysis, scales, comparer });
  const caughtUp = comparer.catchUp();

  let odds = $state(false);
  let differences = $state(false);
  let chosenRepeat = $state(0);
  const repeat = $derived(chosenRepeat < (comparer.shown?.repeats ?? 1) ? chosenRepeat : 0);
  const scoring = $derived(`${comparer.shown?.id} ${repeat}`);
</script>

{#await caughtUp then}
  <section aria-label={common.views.compare()} class="stack">
    {#if comparer.skills.length === 0 && !comparer.shown}
      <p class="callout">
        <Rich text={m.noSkills()}>{#snippet link(words)}<a href="#playground">{words}</a>{/snippet}</Rich>
      </p>
    {:else}
      <Toolbar {outlook} bind:odds />
      {#if !comparer.canAnswer && !comparer.shown}<NoModel bind:odds />{/if}
      <Status {outlook} {repeat} {odds} bind:differences onrepeat={(chosen) => (chosenRepeat = chosen)}>
        {#if !comparer.canAnswer && comparer.shown?.recorded}<NoModel bind:odds />{/if}
      </Status>
      {#if comparer.attempts.asking}<Questions
          live={comparer.attempts.asking}
          window={scales.window}
          writes={comparer.canAnswer}
          onopen={(skill, file) => selection.open(skill, file)}
        />{/if}
      {#if !odds}
        {#if comparer.studying}<SectionTable {outlook} />{:else}<Columns
            {outlook}
            {repeat}
            {differences}
          />{/if}
        <CheckTable {outlook} />
      {:else if comparer.shown?.arms.length === 1}
        <p class="callout">{m.odds.oneColumn()}</p>
      {:else if comparer.shown && !comparer.runner.busy}
        {#key connection.model}
          {#key scoring}<Odds comparison={comparer.shown} {repeat} onrepeats={() => (odds = false)} />{/key}
        {/key}
      {:else}
        <p class="callout">
          {comparer.runner.busy ? m.odds.waiting() : m.odds.runFirst()}
        </p>
      {/if}
    {/if}
  </section>
{:catch error}
  <p class="callout bad" role="alert">{messageOf(error)}</p>
{/await}

<style>
  section {
    position: relative;
    gap: 0.7rem;
    overflow-y: auto;
  }
  section > :global(*) {
    flex-shrink: 0;
  }
  p {
    align-self: start;
  }
</style>
