<!-- Takes one eval's prompt and checks, from the skill's own evals.json or from a file. -->
<script lang="ts">
  import { checkKey } from '../../experiments/compare/checks';
  import { readEvals, type Eval } from '../../experiments/compare/evals';
  import Dialog from '../kit/Dialog.svelte';
  import { useDesk } from '../state/app.svelte';
  import { messageOf } from '../state/notices.svelte';
  import CheckLabel from './CheckLabel.svelte';
  import { Comparer } from './comparer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
  const comparer = desk.part(Comparer);
  const own = comparer.skill?.files.find(({ path }) => /(^|\/)evals\.json$/i.test(path));

  let picker: HTMLInputElement | undefined = $state();
  let source = $state.raw(own && { name: own.path, ...readEvals(own.bytes) });

  async function read(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const reading = await file.arrayBuffer().then(
      (buffer) => readEvals(new Uint8Array(buffer)),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    source = { name: file.name, ...reading };
    input.value = '';
  }

  function addChecks({ checks }: Eval): void {
    comparer.setChecks([...comparer.plan.checks, ...checks]);
    onclose();
  }

  function use({ prompt, checks }: Eval): void {
    const set = (next: Eval): void => {
      comparer.change({ prompt: next.prompt });
      comparer.setChecks(next.checks);
    };
    const { plan } = comparer;
    set({ prompt, checks });
    if (plan.checks.length > 0)
      desk.app.notices.show({
        text: 'Replaced the prompt and the checks.',
        action: { label: 'Undo', run: () => set(plan) },
      });
    onclose();
  }
</script>

<Dialog title="Import evals.json" width="44rem" {onclose}>
  {#if !source}
    <p>{comparer.name} has no <code>evals/evals.json</code>. Choose a file in skill-creator’s format.</p>
  {:else if 'error' in source}
    <p class="callout bad" role="alert"><b>{source.name} was not imported.</b> {source.error}</p>
  {:else}
    <p class="soft">From <code>{source.name}</code>. What a program cannot check is judged by the model.</p>
    {#each source.evals as item, index (index)}
      <article class="stack" aria-label="Eval {index + 1}">
        {#if item.prompt}<p class="callout good">{item.prompt}</p>{/if}
        <ul>
          {#each item.checks as check (checkKey(check))}<li><CheckLabel {check} /></li>{/each}
        </ul>
        <div class="row wrap">
          {#if item.prompt}<button class="button" onclick={() => use(item)}>
              Use this prompt and its checks
            </button>{/if}
          <button class="button" onclick={() => addChecks(item)}>Add only the checks</button>
        </div>
      </article>
    {/each}
  {/if}
  {#snippet footer()}
    <button class="button" onclick={() => picker?.click()}>Choose a file…</button>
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
