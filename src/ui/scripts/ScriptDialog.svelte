<script lang="ts">
  import { onMount } from 'svelte';
  import common from '#messages/common';
  import m from '#messages/scripts';
  import { splitArguments } from '../../context/arguments';
  import { series } from '../../messages/format';
  import { LIMITS, SCRATCH } from '../../sandbox/protocol';
  import { runScript, warmUp } from '../../sandbox/run-script';
  import type { ScriptJob, ScriptResult } from '../../sandbox/script';
  import type { SkillFile, SkillFolder } from '../../skills/skill';
  import Dialog from '../kit/Dialog.svelte';
  import { useDesk } from '../state/app.svelte';
  import ScriptOutput from './ScriptOutput.svelte';
  import Rich from '../kit/Rich.svelte';

  const { skill, path, onclose }: { skill: SkillFolder; path: string; onclose: () => void } = $props();
  const formId = $props.id();
  const { scriptRuns } = useDesk();

  let line = $state('');
  let scratch: SkillFile[] = $state.raw([]);
  let running: AbortController | null = $state.raw(null);
  let stage = $state('');
  let last: { job: ScriptJob; result: ScriptResult } | null = $state.raw(null);
  let picker: HTMLInputElement;

  onMount(() => {
    warmUp(path);
    return () => running?.abort();
  });

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (running) return;
    const job = { path, args: splitArguments(line), files: skill.files, scratch };
    [running, last] = [new AbortController(), null];
    last = { job, result: await runScript(job, running.signal, (now) => (stage = now)) };
    running = null;
    if (last.result.status === 'ok') scriptRuns.succeeded++;
  }

  async function attach(): Promise<void> {
    for (const file of [...(picker.files ?? [])]) {
      const bytes = new Uint8Array(await file.arrayBuffer());
      scratch = [...scratch.filter(({ path }) => path !== file.name), { path: file.name, bytes }];
    }
    picker.value = '';
  }
</script>

<Dialog title={m.title({ path })} width="44rem" {onclose}>
  <form id={formId} class="row" {onsubmit}>
    <label class="field grow">
      {m.arguments()}
      <input class="mono" bind:value={line} placeholder={m.none()} autocomplete="off" spellcheck="false" />
    </label>
    <button class="button" type="button" onclick={() => picker.click()}>{m.attach()}</button>
    <input type="file" multiple hidden bind:this={picker} onchange={attach} />
  </form>
  {#if scratch.length > 0}
    <p><Rich text={m.canRead({ files: series(scratch.map((file) => SCRATCH + file.path)) })} /></p>
  {/if}
  <p class="soft small">
    {m.about({ seconds: LIMITS.seconds })}
  </p>
  <div class="stack" role="status">
    {#if running}
      <label class="row"><progress></progress> {stage}</label>
    {:else if last}
      <ScriptOutput {...last} />
    {/if}
  </div>
  {#snippet footer()}
    {#if running}
      <button class="button" onclick={() => running?.abort()}>{common.stop()}</button>
    {/if}
    <button class="button primary" form={formId} aria-disabled={running !== null}>{m.run()}</button>
  {/snippet}
</Dialog>

<style>
  form {
    align-items: end;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
  }
</style>
