<script lang="ts">
  import type { Refusal } from '../../workspace/disk/save';
  import Dialog from '../kit/Dialog.svelte';
  import { moment, number, plural } from '../../messages/format';
  import type { Audit } from './audit.svelte';
  import CatalogVerdict from './CatalogVerdict.svelte';
  import { PATCH_NAME, type Disk } from './disk.svelte';
  import FileDiff from './FileDiff.svelte';

  interface Props {
    audit: Audit;
    disk: Disk;
    onprompts: () => void;
    onclose: () => void;
  }
  const { audit, disk, onprompts, onclose }: Props = $props();

  const PAGE = 50;
  let limit = $state(PAGE);

  const { root, skills, unknown } = $derived(disk.changes);
  const files = $derived(skills.flatMap(({ files }) => files));

  function reasonOf(refusal: Refusal): string {
    if (refusal.kind === 'failed') return `${refusal.path} could not be saved: ${refusal.said}`;
    return refusal.kind === 'missing'
      ? `${refusal.path} is not in that folder, so its skill was not saved.`
      : `${refusal.path} has changed on disk since it was imported, so its skill was not saved.`;
  }

  async function save(choose: boolean): Promise<void> {
    await disk.save(choose);
    if (files.length === 0) onclose();
  }
</script>

<Dialog title="Changes" width="62rem" {onclose}>
  {#if disk.refusals.length > 0}
    <div class="callout bad" role="alert">
      {#each disk.refusals as refusal (refusal.path)}<p>{reasonOf(refusal)}</p>{/each}
      <p>
        Your edits are kept here. Download the patch and let git merge it, or
        <button class="link" onclick={() => save(true)}>choose another folder</button>.
      </p>
    </div>
  {/if}
  <CatalogVerdict {audit} {onprompts} />
  <p class="soft small">
    {audit.markedAt
      ? `Picks are compared with your mark of ${moment(audit.markedAt)}.`
      : 'Picks are compared with the skills as they were imported or last saved.'}
    {#if audit.variant}<button class="link" onclick={() => audit.mark()}>
        Compare from this point on
      </button>{/if}
    {#if audit.markedAt}<button class="link" onclick={() => audit.unmark()}>Remove the mark</button>{/if}
  </p>

  <h3>{plural(files.length, 'file')} changed{root && ` in ${root}`}</h3>
  <p class="soft small">A skill that you deleted here is not listed, and stays on disk.</p>
  {#if unknown.length > 0}
    <p class="callout warn">
      These may have been edited, but their originals were not kept, so only “Changed files” holds them:
      {unknown.map(({ path }) => path).join(', ')}
    </p>
  {/if}
  {#each files.slice(0, limit) as change (`${change.before?.path}\n${change.after?.path}`)}<FileDiff
      {change}
    />{/each}
  {#if files.length > limit}
    <button class="link" onclick={() => (limit += PAGE)}>Show more of the {number(files.length)}</button>
  {/if}

  {#snippet footer()}
    <p class="soft small grow">
      Run <code>git apply {PATCH_NAME}</code>
      {root ? `inside ${root}.` : 'in the folder that holds these.'}
    </p>
    <button
      class="button"
      data-testid="download-changed"
      disabled={files.length + unknown.length === 0}
      onclick={() => disk.downloadFiles()}
    >
      Changed files (.zip)
    </button>
    <button
      class={['button', !disk.canSave && 'primary']}
      data-testid="download-patch"
      disabled={files.length === 0}
      onclick={() => disk.downloadPatch()}
    >
      Download patch
    </button>
    {#if disk.canSave}
      <button class="button primary" disabled={disk.saving} onclick={() => save(false)}>
        Save to folder
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  p.grow {
    flex-basis: 16rem;
  }
</style>
