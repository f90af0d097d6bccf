<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/scripts';
  import { SCRATCH } from '../../sandbox/protocol';
  import type { ScriptJob, ScriptResult } from '../../sandbox/script';
  import { fileText } from '../../skills/file-text';
  import { download } from '../kit/download';
  import { useDesk } from '../state/app.svelte';
  import Rich from '../kit/Rich.svelte';

  const { job, result }: { job: ScriptJob; result: ScriptResult } = $props();
  const { analysis } = useDesk();

  const TONES = { ok: 'good', failed: 'bad', 'timed-out': 'bad', 'not-available': 'warn', stopped: '' };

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
  <span class="tag {TONES[result.status]}">{m.status[result.status]()}</span>
  {#if result.status === 'ok'}
    {#await count() then [sent = 0, keptOut = 0]}
      <span>
        <Rich text={m.tokens({ sent, keptOut })} />
      </span>
    {:catch}
      <span class="soft">{m.uncounted()}</span>
    {/await}
  {:else}<span class="soft">{m.told()}</span>
  {/if}
</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<pre class="callout" data-testid="script-output" tabindex="0">{result.output || m.silent()}</pre>
{#each result.written as { path, bytes } (path)}
  <p class="row">
    <code class="clip">{SCRATCH}{path}</code>
    <span class="soft small grow">{m.bytes({ count: bytes.length })}</span>
    <button class="button" aria-label={m.download({ path })} onclick={() => download(path, bytes)}>
      {common.download()}
    </button>
  </p>
{/each}

<style>
  pre {
    max-height: 45dvh;
    overflow: auto;
  }
</style>
