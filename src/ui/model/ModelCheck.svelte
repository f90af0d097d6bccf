<!-- Tries the model in the form, without connecting it. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/model-dialog';
  import { onDestroy } from 'svelte';
  import { version } from '../../../package.json';
  import { CHECK_STEPS, checkForecast, checkModel, type ModelCheck } from '../../agent/check-model';
  import { remoteModel } from '../../models/remote';
  import { checkReport, stepDetail } from '../../wording/model-check';
  import { money, sentences } from '../../messages/format';
  import type { ModelForm } from './model-form.svelte';

  const { form }: { form: ModelForm } = $props();

  const TONES = { passed: 'good', missed: 'warn', failed: 'bad', skipped: '' };

  let check = $state.raw<ModelCheck | null>(null);
  let report = $state('');
  let running = $state.raw<AbortController | null>(null);
  let copied = $state(false);
  let reportField = $state<HTMLTextAreaElement>();
  /** What the results are for. They say nothing of another model, address or key. */
  const subject = $derived([form.id.trim(), form.address, form.key].join('\n'));
  let checked = $state('');
  const isOfForm = $derived(checked === subject);
  const cost = $derived.by(() => {
    const { requests, tokens, dollars } = checkForecast(form.info);
    if (dollars === null) return m.check.unpriced({ requests, tokens });
    return dollars === 0 ? m.check.free({ requests }) : m.check.priced({ requests, cost: money(dollars) });
  });

  async function run(): Promise<void> {
    const stop = (running = new AbortController());
    [check, report, copied] = [null, '', false];
    let choice = await form.accept();
    // A provider that refuses its list is what a report is for.
    if (!choice && form.wasRefused) choice = await form.accept({ unchecked: true });
    if (choice) {
      const model = remoteModel(choice);
      checked = subject;
      check = { model: model.info, steps: {}, requests: 0, usage: null };
      check = await checkModel(model, stop.signal, (soFar) => (check = soFar));
      const isUsualAddress = choice.address === form.preset.address;
      report = checkReport(check, { version, client: navigator.userAgent, date: new Date(), isUsualAddress });
    }
    running = null;
  }

  async function copy(): Promise<void> {
    reportField?.select();
    // A page over plain http has no clipboard API.
    copied = await (navigator.clipboard?.writeText(report).then(
      () => true,
      () => false,
    ) ?? document.execCommand('copy'));
  }

  const reveal = (element: HTMLElement): void => element.scrollIntoView({ block: 'nearest' });

  onDestroy(() => running?.abort());
</script>

<details>
  <summary>{m.check.title()}</summary>
  <div class="stack">
    <div class="row">
      <p class="grow soft small" data-testid="check-cost">
        {sentences(m.check.tries(), cost)}
      </p>
      <button
        type="button"
        class="button"
        data-testid="check-model"
        onclick={() => (running ? running.abort() : run())}
      >
        {running ? common.stop() : m.check.run()}
      </button>
    </div>
    {#if check && isOfForm}
      <ul aria-live="polite" aria-label={m.check.results({ id: check.model.id })} {@attach reveal}>
        {#each CHECK_STEPS as step (step)}
          {const outcome = $derived(check.steps[step])}
          {const detail = $derived(outcome && stepDetail(step, outcome))}
          <li data-testid="check-step" data-outcome={outcome?.kind}>
            <div class="row">
              <span class="grow">{m.check.steps[step]()}</span>
              <span class={['tag', outcome && TONES[outcome.kind]]}>
                {outcome ? m.check.outcomes[outcome.kind]() : m.check.waiting()}
              </span>
            </div>
            {#if detail}<p class="soft small">{detail}</p>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    {#if report && isOfForm}
      <div class="field" {@attach reveal}>
        <div class="row small">
          <span class="grow soft">{m.report.hint()}</span>
          <button type="button" class="link" onclick={copy}>
            {copied ? m.report.copied() : m.report.copy()}
          </button>
        </div>
        <textarea
          bind:this={reportField}
          class="mono small"
          rows="3"
          readonly
          aria-label={m.report.label()}
          value={report}></textarea>
      </div>
    {/if}
  </div>
</details>

<style>
  details > div {
    margin-top: 0.6rem;
  }
  .button {
    flex: none;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding: 0.35rem 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
</style>
