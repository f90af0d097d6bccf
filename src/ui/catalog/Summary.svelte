<!-- What the catalog costs, how well it is picked, and the next step. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/catalog';
  import { number } from '../../messages/format';
  import Rich from '../kit/Rich.svelte';
  import { firstModel, type PickExperiment } from '../../experiments/picks/experiment';
  import { abilitiesOf } from '../../models/abilities';
  import { estimate } from '../../tokens/estimate';

  import RunButton from '../kit/RunButton.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import type { Runner } from '../state/runner.svelte';
  import type { Audit } from './audit.svelte';
  import { tenths } from './figures';
  import ModelCheckDialog from './ModelCheckDialog.svelte';
  import { figuresOf } from './rows';

  interface Props {
    audit: Audit;
    sets: PromptSets;
    runner: Runner<PickExperiment>;
    scopeCosts: Snippet;
    onprompts: () => void;
    onshorten: () => void;
  }
  const { audit, sets, runner, scopeCosts, onprompts, onshorten }: Props = $props();
  const { connection } = useApp();
  const { analysis, scales } = useDesk();

  let asking = $state(false);

  const catalog = $derived(analysis.budget?.catalog);
  const cards = $derived(audit.rows.filter(({ unlisted }) => !unlisted).length);
  const { right, any, leftAlone } = $derived(figuresOf(audit.results, audit.now));
  const checker = $derived(audit.modelRun && firstModel(audit.modelRun));
  const byMeaning = $derived(checker !== undefined && abilitiesOf(checker).embeds);
  const model = $derived(byMeaning ? m.summary.meaning() : checker?.id);
  const isEmpty = $derived(!sets.busy && sets.prompts.length === 0);
  const hasFigures = $derived(right.of + leftAlone.of > 0);
  const isRunning = $derived(runner.busy && runner.running === audit.modelRun?.id);
  /** The next step is keywords, and after them a model. */
  const offersKeywords = $derived(!isRunning && (!audit.picker || (isEmpty && !model)));
  const checkModel = $derived(
    abilitiesOf(connection.model.info).embeds ? m.summary.checkMeaning() : m.summary.checkModel(),
  );
  const size = $derived(catalog ? number(estimate(catalog.tally, scales.current, 'text')) : '…');

  /** The button changes its job under a double click, whose second half must not open the dialog. */
  function check({ detail }: MouseEvent): void {
    if (offersKeywords) audit.checkWithKeywords();
    else if (detail < 2) asking = true;
  }
</script>

<header class="row wrap">
  <div data-testid="catalog-tokens">
    <p>
      <Rich text={(scales.current.exact ? m.summary.tokens : m.summary.aboutTokens)({ count: size })} />
    </p>
    <p class="soft">
      {m.summary.cards({ count: cards })}
      {#if catalog && !catalog.enforced}· {m.summary.advised({ count: catalog.budget })}{/if}
      {#if catalog?.lostTokens}· {m.summary.cut({ count: catalog.lostTokens })}{/if}
    </p>
    <div class="scopes">{@render scopeCosts()}</div>
  </div>
  {#if !isEmpty || model}
    <div data-testid={hasFigures ? 'catalog-right' : undefined}>
      {#if hasFigures}
        <p><Rich text={m.summary.right({ count: tenths(right.count), of: right.of })} /></p>
      {:else}
        <p class="soft"><b aria-hidden="true">–</b> {audit.picker || model ? '' : m.summary.unchecked()}</p>
      {/if}
      <!-- Whose picks these are, and the way to another's. -->
      <p class="pickers row wrap soft">
        {#if offersKeywords}
          <button class="link" disabled={isEmpty} onclick={() => (asking = true)}>{checkModel}</button>
        {:else}
          <button
            class={{ link: audit.byModel }}
            data-testid="run-catalog"
            aria-pressed={!audit.byModel}
            disabled={isEmpty}
            onclick={() => audit.checkWithKeywords()}
          >
            {audit.byModel ? m.summary.keywords() : m.summary.byKeywords()}
          </button>
        {/if}
        {#if model}
          <button
            class={['model clip', { link: !audit.byModel }]}
            aria-pressed={audit.byModel}
            onclick={() => (audit.picker = 'model')}
          >
            {!audit.byModel ? model : byMeaning ? m.summary.byMeaning() : m.summary.byModel({ model })}
          </button>
        {/if}
      </p>
    </div>
  {/if}
  {#if hasFigures}
    <div data-testid="catalog-any">
      <p><Rich text={m.summary.any({ count: tenths(any.count) })} /></p>
      {#if leftAlone.of > 0}<p class="soft">
          {m.summary.leftAlone({ count: tenths(leftAlone.count), of: leftAlone.of })}
        </p>{/if}
    </div>
  {/if}

  <div class="actions row wrap">
    <button class="button" onclick={onprompts}>
      {m.summary.prompts({ count: sets.busy ? '…' : number(sets.prompts.length) })}
    </button>
    <button class="button" data-testid="shorten-all" disabled={sets.busy || isEmpty} onclick={onshorten}>
      {m.summary.shortenAll()}
    </button>
    {#if isRunning}
      <RunButton {runner} label="" detail="" name="catalog" onrun={() => undefined} />
    {:else}
      <button
        class="button primary"
        data-testid={offersKeywords ? 'run-catalog' : undefined}
        disabled={isEmpty}
        onclick={check}
      >
        {offersKeywords ? m.summary.checkKeywords() : checkModel}
      </button>
    {/if}
  </div>
</header>

{#if asking}<ModelCheckDialog {audit} {runner} onclose={() => (asking = false)} />{/if}

<style>
  header {
    grid-column: 1 / -1;
    align-items: start;
    gap: 0.5rem 2.4rem;
    padding-inline: 0.2rem;
  }
  p > :global(b) {
    margin-right: 0.1rem;
    font-size: 1.7rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }
  .actions {
    align-self: center;
    margin-left: auto;
  }
  .pickers {
    gap: 0 0.8rem;
  }
  .pickers [aria-pressed='true'] {
    cursor: default;
  }
  .model {
    max-width: 18rem;
  }
  .scopes :global(p) {
    padding: 0;
    border: 0;
  }
  @media (width < 700px) {
    header {
      column-gap: 1.2rem;
    }
    p > :global(b) {
      font-size: 1.3rem;
    }
    .actions {
      gap: 0.4rem;
      margin-left: 0;
    }
  }
</style>
