<script lang="ts">
  import common from '#messages/common';
  import names from '#messages/model';
  import m from '#messages/model-dialog';
  import { onDestroy, onMount, untrack, type Snippet } from 'svelte';
  import { abilitiesOf } from '../../models/abilities';
  import { matcher } from '../../models/matcher';
  import type { Model } from '../../models/model';
  import { PRESETS } from '../../models/presets';
  import { describeFailure } from '../../wording/failure';
  import Dialog from '../kit/Dialog.svelte';
  import type { Connection } from '../state/model/connection.svelte';
  import type { OnEmbedder } from '../state/model/meaning.svelte';
  import { MeaningForm } from './meaning-form.svelte';
  import MeaningFields from './MeaningFields.svelte';
  import { ModelForm } from './model-form.svelte';
  import ModelCheck from './ModelCheck.svelte';
  import ProviderFields from './ProviderFields.svelte';

  interface Props {
    connection: Connection;
    /** The way to a model that runs in this page. */
    inPage: Snippet<[onready: (model: Model) => void]>;
    /** The way to an embedding model that does. */
    inPageEmbedder: Snippet<[onready: OnEmbedder]>;
  }
  const { connection, inPage, inPageEmbedder }: Props = $props();
  const formId = $props.id();

  const GROUPS = {
    [m.groups.noKey()]: [
      { id: 'matcher', label: names.keywords() },
      { id: 'meaning', label: names.meaning() },
      { id: 'in-page', label: m.inBrowser() },
    ],
    [m.groups.withKey()]: PRESETS.filter((preset) => preset.keyPage),
    [m.groups.own()]: PRESETS.filter((preset) => !preset.keyPage),
  };

  const grant = untrack(() => connection.takeGrant());
  let provider = $state(untrack(firstProvider));
  let form = $state.raw(untrack(() => formFor(provider)));

  const meaning = untrack(() => new MeaningForm(connection));
  const problem = $derived(provider === 'meaning' ? meaning.problem : form?.problem);
  const busy = $derived(form?.busy ?? meaning.busy);
  /** A model in the page has buttons of its own. */
  const isInPage = $derived(provider === 'in-page' || (provider === 'meaning' && meaning.place === 'page'));

  onMount(() => {
    if (grant) void form?.finishSignIn(grant);
  });

  onDestroy(abandon);

  function abandon(): void {
    form?.abandon();
    meaning.abandon();
  }

  function firstProvider(): string {
    if (grant) return 'openrouter';
    const info = connection.wanted ?? connection.model.info;
    connection.wanted = null;
    if (abilitiesOf(info).embeds) return 'meaning';
    return abilitiesOf(info).writesAnswers ? info.provider : (connection.last?.provider ?? 'openrouter');
  }

  function formFor(chosen: string): ModelForm | null {
    return PRESETS.some(({ id }) => id === chosen) ? new ModelForm(connection, chosen) : null;
  }

  function choose(chosen: string): void {
    if (chosen === provider) return;
    abandon();
    form = formFor(chosen);
    provider = chosen;
  }

  function close(): void {
    connection.open = false;
  }

  function use(model: Model): void {
    connection.use(model);
    close();
  }

  async function connect(options?: { unchecked: boolean }): Promise<void> {
    if (provider === matcher.info.provider) {
      connection.meaning.clear();
      return use(matcher);
    }
    if (provider === 'meaning') return isInPage ? undefined : meaning.connect();
    const choice = await form?.accept(options);
    if (!choice) return;
    connection.connect(choice);
    close();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void connect();
  }
</script>

<Dialog title={m.title()} width="34rem" onclose={close}>
  <form id={formId} class="stack" {onsubmit}>
    <label class="field">
      {m.provider()}
      <select data-testid="provider" bind:value={() => provider, choose}>
        {#each Object.entries(GROUPS) as [label, options] (label)}
          <optgroup {label}>
            {#each options as option (option.id)}<option value={option.id}>
                {option.label || m.compatible()}
              </option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
    {#if form}
      {#key form}<ProviderFields {form} /><ModelCheck {form} />{/key}
    {:else if provider === 'in-page'}
      {@render inPage(use)}
    {:else if provider === 'meaning'}
      <MeaningFields form={meaning} inPage={inPageEmbedder} />
    {:else}
      <p>
        {m.matcher.does()}
      </p>
      <p class="soft">
        {m.matcher.isNot()}
      </p>
    {/if}
  </form>
  {#snippet footer()}
    {#if typeof problem === 'string'}
      <p class="callout bad" role="alert">{problem}</p>
    {:else if problem}
      {const { message, nextStep } = $derived(describeFailure(problem))}
      <p class="callout bad" role="alert">{message}<br /><strong>{nextStep}</strong></p>
    {/if}
    <button class="button" onclick={close}>{common.cancel()}</button>
    {#if form?.wasRefused}
      <button class="button" onclick={() => connect({ unchecked: true })}>{m.anyway()}</button>
    {/if}
    {#if !isInPage}<button class="button primary" data-testid="connect" form={formId} disabled={busy}>
        {form || provider === 'meaning' ? (busy ? m.connecting() : m.connect()) : m.matcher.use()}
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  .callout {
    flex-basis: 100%;
    max-height: 28dvh;
    overflow: auto;
  }
</style>
