<script lang="ts">
  import { untrack } from 'svelte';
  import { questionContext } from '../../context/question';
  import { FEWEST_PROMPTS, GOAL } from '../../experiments/shorten/shorten';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import Dialog from '../kit/Dialog.svelte';
  import { number, plural } from '../../messages/format';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import type { Audit } from './audit.svelte';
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
  const { connection } = useApp();
  const { workspace, analysis, edits } = useDesk();
  const shortener = untrack(
    () => new Shortener({ workspace, analysis, edits, sets, audit }, skill && [skill.id]),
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

<Dialog title={skill ? `Shorten ${skill.name}` : 'Shorten all descriptions'} width="62rem" {onclose}>
  {#if shortener.fault}<p class="callout bad" role="alert">{shortener.fault}</p>{/if}
  {#if !shortener.ready && !shortener.fault}
    <p>Looking for the words that earn no picks…</p>
    <progress value={shortener.progress} aria-label="Shortening"></progress>
  {/if}
  {#if report && shortener.ready && proposals.length > 0}
    <div class="callout stack report" data-testid="shorten-report">
      <Outcome {...report} chosenOn={shortener.chosenOn} />
      <p class="soft">
        This is by keywords, not a language model. Confirm the result with “Check with a model”.
      </p>
    </div>
  {/if}
  {#if few.length > 0}
    <p>Left alone, with under {FEWEST_PROMPTS} prompts of their own to judge by: <b>{few.join(', ')}</b>.</p>
  {/if}
  {#if tight.length > 0}<p>Nothing can go from: <b>{tight.join(', ')}</b>.</p>{/if}
  {#if shortener.notRewritten.length > 0}
    <p>The model gave no shorter description for: <b>{shortener.notRewritten.join(', ')}</b>.</p>
  {/if}
  {#if proposals.length > 0}
    <div class="row wrap">
      <p class="soft grow">Select a cut to keep those words.</p>
      <select
        aria-label="How much to cut"
        disabled={shortener.rewriting || !shortener.ready}
        bind:value={goal}
        onchange={() => shortener.propose(goal)}
      >
        <option value={GOAL}>Cut up to half</option>
        <option value={GOAL / 2}>Cut up to a quarter</option>
      </select>
    </div>
  {/if}
  {#each proposals.slice(0, limit) as proposal (proposal.id)}
    <ProposalView {proposal} onchange={(changed) => shortener.put(changed)} />
  {/each}
  {#if proposals.length > limit}
    <button class="link" onclick={() => (limit += PAGE)}>Show more of the {number(proposals.length)}</button>
  {/if}

  {#snippet footer()}
    <div class="row wrap grow">
      {#if shortener.rewriting}
        <button class="button" onclick={() => shortener.stopRewriting()}>Stop</button>
        <span class="soft" role="status">{number(requests.length)} left to rewrite</span>
      {:else if shortener.ready && requests.length > 0}
        {#if abilitiesOf(connection.model.info).writesAnswers}
          <button class="button" onclick={() => shortener.rewriteWith(connection.model)}>
            Rewrite with {modelName(connection.model.info.id)}
          </button>
          <QuestionsCost
            contexts={requests.map(({ question }) => questionContext(question))}
            output={REPLY_TOKENS}
          />
        {:else}
          <button class="link" onclick={() => (connection.open = true)}>
            Connect a model to rewrite too
          </button>
        {/if}
      {/if}
    </div>
    <button class="button" onclick={onclose}>Cancel</button>
    <button
      class="button primary"
      data-testid="apply-shorten"
      disabled={accepted.length === 0 || shortener.rewriting || !shortener.ready}
      onclick={apply}
    >
      Shorten {plural(accepted.length, 'description')}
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
