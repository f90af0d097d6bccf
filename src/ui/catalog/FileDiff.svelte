<!-- One changed file: its path, and the lines that differ, word by word. -->
<script lang="ts">
  import { diffLines } from 'diff';
  import m from '#messages/catalog';
  import { fileText } from '../../skills/file-text';
  import type { FileChange } from '../../workspace/disk/patch';
  import { sameBytes } from '../../workspace/skill-record';
  import WordDiff from '../kit/WordDiff.svelte';

  const { change }: { change: FileChange } = $props();
  const { before, after } = $derived(change);

  /** Past these, the diff is left to the patch. */
  const MOST_EDITS = 500;
  const LONGEST = 20_000;

  /** Each run of changed lines. Null where there is no short diff to show. */
  const runs = $derived.by(() => {
    const [old, next] = [before ? fileText(before) : '', after ? fileText(after) : ''];
    if (before && after && sameBytes(before, after)) return [];
    const parts = old !== null && next !== null && diffLines(old, next, { maxEditLength: MOST_EDITS });
    if (!parts) return null;
    let run = { before: '', after: '' };
    const found = [run];
    for (const { value, added, removed } of parts) {
      if (added || removed) run[added ? 'after' : 'before'] += value;
      else found.push((run = { before: '', after: '' }));
    }
    const changed = found.filter((one) => one.before || one.after);
    return changed.reduce((sum, one) => sum + one.before.length + one.after.length, 0) > LONGEST
      ? null
      : changed;
  });
</script>

<section data-testid="file-change">
  <p class="row wrap mono">
    <b>{[...new Set([before?.path, after?.path])].filter(Boolean).join(' → ')}</b>
    {#if !before}<span class="tag good">{m.file.new()}</span>{:else if !after}<span class="tag bad">
        {m.file.deleted()}
      </span>{/if}
    {#if before?.encoding && after && !after.encoding}<span class="tag warn">
        {m.file.recoded({ encoding: before.encoding })}
      </span>{/if}
  </p>
  {#each runs ?? [] as run, at (at)}<WordDiff
      before={run.before.trimEnd()}
      after={run.after.trimEnd()}
    />{/each}
  {#if !runs}<p class="soft">{m.file.noDiff()}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.3rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line-faint);
    overflow-wrap: anywhere;
  }
</style>
