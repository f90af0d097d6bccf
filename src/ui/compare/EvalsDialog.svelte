<!-- Takes one eval's prompt and checks, from the skill's own evals.json or from a file. -->
<script lang="ts">
  import m from '#messages/compare';
  import { keyOf } from '../../experiments/answers/comparison';
  import { readEvals, type Eval } from '../../experiments/answers/evals';
  import { sentences } from '../../messages/format';
  import { withEncoding } from '../../skills/encoding';
  import { describeEvalsFault } from '../../wording/answers';
  import Dialog from '../kit/Dialog.svelte';
  import Rich from '../kit/Rich.svelte';
  import { useApp } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import CheckLabel from './CheckLabel.svelte';
  import { useComparer } from '../state/compare/comparer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { notices } = useApp();
  const comparer = useComparer();
  const own = comparer.skill?.files.find(({ path }) => /(^|\/)evals\.json$/i.test(path));

  let picker: HTMLInputElement | undefined = $state();
  let source = $state.raw(own && { name: own.path, ...readEvals(own) });

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      source = { name: file.name, ...readEvals(await withEncoding({ path: file.name, bytes })) };
    } catch (error) {
      notices.error(sentences(m.evals.unreadable({ file: file.name }), messageOf(error)));
    }
    input.value = '';
  }

  function addChecks({ checks }: Eval): void {
    comparer.change({ checks: [...comparer.plan.checks, ...checks] });
    onclose();
  }

  function use({ prompt, checks }: Eval): void {
    if (comparer.unsaved || comparer.plan.checks.length > 0)
      comparer.replace({ prompt, checks }, m.evals.replaced());
    else comparer.change({ prompt, checks });
    onclose();
  }
</script>

<Dialog title={m.evals.title()} width="44rem" {onclose}>
  {#if !source}
    <p><Rich text={m.evals.none({ name: comparer.name })} /></p>
  {:else if 'fault' in source}
    <p class="callout bad" role="alert">
      <b>{m.evals.refused({ file: source.name })}</b>
      {describeEvalsFault(source.fault)}
    </p>
  {:else}
    <p class="soft"><Rich text={m.evals.from({ file: source.name })} /></p>
    {#each source.evals as item, index (index)}
      <article class="stack" aria-label={m.evals.item({ number: index + 1 })}>
        {#if item.prompt}<p class="callout good">{item.prompt}</p>{/if}
        <ul>
          {#each item.checks as check (keyOf(check))}<li><CheckLabel {check} /></li>{/each}
        </ul>
        <div class="row wrap">
          {#if item.prompt}<button class="button" onclick={() => use(item)}>
              {m.evals.use()}
            </button>{/if}
          <button class="button" onclick={() => addChecks(item)}>{m.evals.addChecks()}</button>
        </div>
      </article>
    {/each}
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => picker?.click()}>{m.evals.choose()}</button>
    <input
      bind:this={picker}
      type="file"
      hidden
      data-testid="import-evals"
      accept=".json,.yaml,.yml"
      onchange={({ currentTarget }) => read(currentTarget)}
    />
  {/snippet}
</Dialog>

<style>
  article {
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }
  ul {
    padding-left: 1.5rem;
  }
</style>
