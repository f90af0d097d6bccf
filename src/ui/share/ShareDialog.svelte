<script lang="ts">
  import { exposuresOf } from '../../workspace/formats/exposure';
  import { fileName } from '../../workspace/formats/write';
  import { emptyWorkspace, type Workspace } from '../../workspace/workspace';
  import Dialog from '../kit/Dialog.svelte';
  import { download } from '../kit/download';
  import { useDesk } from '../state/app.svelte';
  import Contents from './Contents.svelte';
  import { byteSize } from './byte-size';
  import EmbedOffer from './EmbedOffer.svelte';
  import LinkOffer from './LinkOffer.svelte';
  import { Outgoing } from './outgoing.svelte';
  import SiteOffer from './SiteOffer.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const { workspace } = useDesk();
  const MOST_NAMED = 5;

  const outgoing = new Outgoing(workspace.snapshot());
  const inContents = $derived(exposuresOf(outgoing.contents));
  const exposures = $derived([...exposuresOf(heading()), ...inContents]);

  /** The title and the note alone. */
  function heading(): Workspace {
    const empty = emptyWorkspace('', outgoing.title);
    return { ...empty, details: { ...empty.details, note: outgoing.note } };
  }

  // The note is the sharer's own writing, and is kept for the next time.
  $effect(() => {
    const { note } = outgoing;
    queueMicrotask(() => workspace.update({ note }));
  });
</script>

<Dialog title="Share" width="62rem" {onclose}>
  {#if exposures.length > 0}
    <div class="callout warn" role="alert" data-testid="secrets">
      <b>This looks as if it holds a secret.</b> Anyone who opens the demo can read it. Remove it, or untick
      its part.
      <ul>
        {#each exposures.slice(0, MOST_NAMED) as { kind, where } (kind + where)}<li>
            {where}: {kind}
          </li>{/each}
        {#if exposures.length > MOST_NAMED}<li>and {exposures.length - MOST_NAMED} more</li>{/if}
      </ul>
    </div>
  {/if}
  <div class="columns">
    <Contents {outgoing} />
    <div class="ways">
      <SiteOffer {outgoing} />
      <section class="row">
        <div class="grow">
          <h3>A workspace file</h3>
          <p class="soft">
            Drop it on Skillpeel to open it.{outgoing.packed ? ` ${byteSize(outgoing.packed.bytes)}.` : ''}
          </p>
        </div>
        <button
          class="button"
          data-testid="share-file"
          onclick={() => download(fileName(outgoing.demo), outgoing.text, 'application/json')}
        >
          Download the file
        </button>
      </section>
      <LinkOffer fragment={outgoing.packed?.fragment} />
      <EmbedOffer fragment={outgoing.packed?.fragment} title={outgoing.demo.details.name} />
    </div>
  </div>
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    gap: 1.2rem 2rem;
  }
  .ways > :global(* + *) {
    margin-top: 0.9rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
  ul {
    padding-left: 1.2rem;
  }
  @media (width < 700px) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
