<script lang="ts">
  import { untrack } from 'svelte';
  import m from '#messages/catalog';
  import common from '#messages/common';
  import Rich from '../kit/Rich.svelte';
  import { questionContext } from '../../context/question';
  import { FEWEST_PROMPTS, GOAL } from '../../experiments/shorten/shorten';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import Dialog from '../kit/Dialog.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import type { Audit } from './audit.svelte';
  import { someOf } from './figures';
  import Outcome from './Outcome.svelte';
  import ProposalView from './ProposalView.svelte';
  import QuestionsCost from './QuestionsCost.svelte';
  import { Shortener } from './shortener.svelte';

  interface Props {
    audit: Audit;
    sets: PromptSets;
    /** The one skill to shorten. */
    skill?: { id: string; name: string };
    onclose: () => void;
  }
  const { audit, sets, skill, onclose }: Props = $props();
  const { connection, notices } = useApp();
  const { workspace, analysis, edits } = useDesk();
  const shortener = untrack(
    () => new Shortener({ workspace, analysis, edits, notices, sets, audit }, skill && [skill.id]),
  );

  /** The reply is about half of a long description. */
  const REPLY_TOKENS = 120;
  const PAGE = 50;

  let limit = $state(PAGE);
  let goal = $state(GOAL);
  const { report, proposals, accepted, requests } = $derived(shortener);
  const namesFor = (why: string): string[] =>
    shortener.leftAlone.filter(({ reason }) => reason === why).map(({ name }) => name);
  const [few, tight] = $derived([namesFor('few-prompts'), namesFor('nothing-to-cut')]);

  function apply(): void {
    shortener.apply();
    onclose();
  }
</script>

<Dialog title={skill ? m.shorten.one({ name: skill.name }) : m.shorten.all()} width="62rem" {onclose}>
  {#if shortener.fault}<p class="callout bad" role="alert">{shortener.fault}</p>{/if}
  {#if !shortener.ready && !shortener.fault}
    <p>{m.shorten.looking()}</p>
    <progress value={shortener.progress} aria-label={m.shorten.progress()}></progress>
  {/if}
  {#if report && shortener.ready && proposals.length > 0}
    <div class="callout stack report" data-testid="shorten-report">
      <Outcome {...report} chosenOn={shortener.chosenOn} />
      <p class="soft">
        {m.shorten.byKeywords()}
      </p>
    </div>
  {/if}
  {#if few.length > 0}
    <p><Rich text={m.shorten.few({ fewest: FEWEST_PROMPTS, names: someOf(few) })} /></p>
  {/if}
  {#if tight.length > 0}<p><Rich text={m.shorten.tight({ names: someOf(tight) })} /></p>{/if}
  {#if shortener.notRewritten.length > 0}
    <p><Rich text={m.shorten.notRewritten({ names: someOf(shortener.notRewritten) })} /></p>
  {/if}
  {#if proposals.length > 0}
    <div class="row wrap">
      <p class="soft grow">{m.shorten.hint()}</p>
      <select
        aria-label={m.shorten.goal()}
        disabled={shortener.rewriting || !shortener.ready}
        bind:value={goal}
        onchange={() => shortener.propose(goal)}
      >
        <option value={GOAL}>{m.shorten.half()}</option>
        <option value={GOAL / 2}>{m.shorten.quarter()}</option>
      </select>
    </div>
  {/if}
  {#each proposals.slice(0, limit) as proposal (proposal.id)}
    <ProposalView {proposal} onchange={(changed) => shortener.put(changed)} />
  {/each}
  {#if proposals.length > limit}
    <button class="link" onclick={() => (limit += PAGE)}>{m.showMoreOf({ count: proposals.length })}</button>
  {/if}

  {#snippet footer()}
    <div class="row wrap grow">
      {#if shortener.rewriting}
        <button class="button" onclick={() => shortener.stopRewriting()}>{common.stop()}</button>
        <span class="soft" role="status">{m.shorten.left({ count: requests.length })}</span>
      {:else if shortener.ready && requests.length > 0}
        {#if abilitiesOf(connection.model.info).writesAnswers}
          <button class="button" onclick={() => shortener.rewriteWith(connection.model)}>
            {m.shorten.rewrite({ model: modelName(connection.model.info.id) })}
          </button>
          <QuestionsCost
            contexts={requests.map(({ question }) => questionContext(question))}
            output={REPLY_TOKENS}
          />
        {:else}
          <button class="link" onclick={() => (connection.open = true)}>
            {m.shorten.connect()}
          </button>
        {/if}
      {/if}
    </div>
    <button class="button" onclick={onclose}>{common.cancel()}</button>
    <button
      class="button primary"
      data-testid="apply-shorten"
      disabled={accepted.length === 0 || shortener.rewriting || !shortener.ready}
      onclick={apply}
    >
      {m.shorten.apply({ count: accepted.length })}
    </button>
  {/snippet}
</Dialog>

<style>
  progress {
    width: 100%;
  }
  .report {
    gap: 0.3rem;
  }
  .grow {
    flex-basis: 14rem;
  }
</style>
