<script lang="ts">
  import { SCRATCH } from '../../sandbox/protocol';
  import type { ScriptJob, ScriptResult } from '../../sandbox/script';
  import { fileText } from '../../skills/file-text';
  import { TOKENIZER } from '../../tokens/counter';
  import { download } from '../kit/download';
  import { number, plural } from '../../messages/format';
  import { useDesk } from '../state/app.svelte';

  const { job, result }: { job: ScriptJob; result: ScriptResult } = $props();
  const { analysis } = useDesk();

  const STATUSES: Record<ScriptResult['status'], { label: string; tone: string }> = {
    ok: { label: 'Finished', tone: 'good' },
    failed: { label: 'Failed', tone: 'bad' },
    'timed-out': { label: 'Timed out', tone: 'bad' },
    'not-available': { label: 'Not available', tone: 'warn' },
    stopped: { label: 'Stopped', tone: '' },
  };

  /** The tokens of the output, and of the script with the files that it read. */
  async function count(): Promise<number[]> {
    const used = [
      ...job.files.filter(({ path }) => path === job.path || result.read.includes(path)),
      ...job.scratch.filter(({ path }) => result.read.includes(SCRATCH + path)),
    ];
    const texts = [result.output, used.map((file) => fileText(file) ?? '').join('\n')];
    return (await analysis.ask((analyser) => analyser.tally(texts))).map(({ tokens }) => tokens);
  }
</script>

<p class="row wrap">
  <span class="tag {STATUSES[result.status].tone}">{STATUSES[result.status].label}</span>
  {#if result.status === 'ok'}
    {#await count() then [sent = 0, keptOut = 0]}
      <span>
        A model would get <b>{plural(sent, 'token')}</b>. The script and what it read,
        <b>{number(keptOut)}</b>, stay out.
        <span class="soft small">{TOKENIZER}</span>
      </span>
    {:catch}
      <span class="soft">The tokens could not be counted.</span>
    {/await}
  {/if}
</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<pre class="callout" data-testid="script-output" tabindex="0">{result.output || 'It printed nothing.'}</pre>
{#each result.written as { path, bytes } (path)}
  <p class="row">
    <code class="clip">{SCRATCH}{path}</code>
    <span class="soft small grow">{plural(bytes.length, 'byte')}</span>
    <button class="button" aria-label="Download {path}" onclick={() => download(path, bytes)}>
      Download
    </button>
  </p>
{/each}

<style>
  pre {
    max-height: 45dvh;
    overflow: auto;
  }
</style>
