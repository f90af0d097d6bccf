<script lang="ts">
  import m from '#messages/catalog';
  import { moment } from '../../messages/format';
  import Rich from '../kit/Rich.svelte';
  import { folderOf, nameOf } from '../../skills/path';
  import type { Refusal } from '../../workspace/disk/save';
  import Dialog from '../kit/Dialog.svelte';
  import type { Audit } from './audit.svelte';
  import CatalogVerdict from './CatalogVerdict.svelte';
  import { PATCH_NAME, type Disk } from './disk.svelte';
  import FileDiff from './FileDiff.svelte';
  import { someOf } from './figures';

  interface Props {
    audit: Audit;
    disk: Disk;
    onprompts: () => void;
    onclose: () => void;
  }
  const { audit, disk, onprompts, onclose }: Props = $props();

  const PAGE = 50;
  let limit = $state(PAGE);

  const { root, folders, skills, blocked, unknown, samples, copies } = $derived(disk.changes);
  const files = $derived(skills.flatMap(({ files }) => files));
  const warnings = $derived([
    [m.changes.recoded, disk.recoded],
    [m.changes.blocked, blocked],
    [m.changes.deleted, audit.deleted],
    [m.changes.gone, audit.gone],
    [m.changes.off, audit.off],
    [m.changes.elsewhere, disk.followersAmong(audit.skills)],
    [m.changes.copies, copies],
    [m.changes.samples, samples],
    [m.changes.unknown, unknown.map(({ path }) => path)],
  ] as const);

  const labelOf = (root: string): string => `${nameOf(root)} ${folderOf(root).slice(0, -1)}`.trim();

  const reasonOf = (refusal: Refusal): string =>
    refusal.kind === 'failed' ? m.save.failed(refusal) : m.save[refusal.kind](refusal);

  async function save(choose: boolean): Promise<void> {
    await disk.save(choose);
    if (disk.fileCount + blocked.length === 0) onclose();
  }
</script>

<Dialog title={m.changes.title()} width="62rem" {onclose}>
  {#if disk.refusals.length > 0}
    <div class="callout bad" role="alert">
      {#each disk.refusals as refusal (refusal.path)}<p>{reasonOf(refusal)}</p>{/each}
      <p>
        <Rich text={m.save.kept()}>
          {#snippet link(words)}<button class="link" onclick={() => save(true)}>{words}</button>{/snippet}
        </Rich>
      </p>
    </div>
  {/if}
  <CatalogVerdict {audit} {onprompts} />
  <p class="soft small">
    {audit.markedAt ? m.changes.fromMark({ time: moment(audit.markedAt) }) : m.changes.fromImport()}
    {#if audit.variant}<button class="link" onclick={() => audit.mark()}>
        {m.changes.mark()}
      </button>{/if}
    {#if audit.markedAt}<button class="link" onclick={() => audit.unmark()}>{m.changes.unmark()}</button>{/if}
  </p>

  {#if folders.length > 1}
    <label class="callout info row wrap">
      {m.changes.folders({ count: folders.length })}
      <select bind:value={() => disk.folder, (name) => (disk.folder = name)}>
        {#each folders as name (name)}<option value={name}>{labelOf(name)}</option>{/each}
        {#if !folders.some(folderOf)}<option value="">{m.changes.together()}</option>{/if}
      </select>
    </label>
  {/if}
  <h3>
    {root
      ? m.changes.filesIn({ count: files.length, root: labelOf(root) })
      : m.changes.files({ count: files.length })}
  </h3>
  {#if disk.copyCount > 0}
    <label class="row">
      <input type="checkbox" bind:checked={disk.withCopies} />
      <span>
        {m.changes.withCopies({ count: disk.copyCount })}
        <span class="soft small">{m.changes.linkedCopies()}</span>
      </span>
    </label>
  {/if}
  {#each warnings as [message, names] (message)}
    {#if names.length > 0}<p class="callout warn"><Rich text={message({ names: someOf(names) })} /></p>{/if}
  {/each}
  {#each files.slice(0, limit) as change (`${change.before?.path}\n${change.after?.path}`)}<FileDiff
      {change}
    />{/each}
  {#if files.length > limit}
    <button class="link" onclick={() => (limit += PAGE)}>{m.showMoreOf({ count: files.length })}</button>
  {/if}

  {#snippet footer()}
    <p class="soft small grow">
      <Rich
        text={root
          ? m.changes.applyIn({ patch: PATCH_NAME, root: labelOf(root) })
          : m.changes.apply({ patch: PATCH_NAME })}
      />
    </p>
    <button
      class="button"
      data-testid="download-changed"
      disabled={files.length + unknown.length === 0}
      onclick={() => disk.downloadFiles()}
    >
      {m.changes.zip()}
    </button>
    <button
      class={['button', !disk.canSave && 'primary']}
      data-testid="download-patch"
      disabled={files.length === 0}
      onclick={() => disk.downloadPatch()}
    >
      {m.changes.patch()}
    </button>
    {#if disk.canSave}
      <button class="button primary" disabled={disk.saving} onclick={() => save(false)}>
        {m.save.toFolder()}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  p.grow {
    flex-basis: 16rem;
  }
</style>
