<script lang="ts">
  import { fileName } from '../../workspace/formats/write';
  import { download } from '../kit/download';
  import { messageOf } from '../state/notices.svelte';
  import { byteSize } from './byte-size';
  import { archiveOf } from './front/archive';
  import { singleFile } from './front/saved-page';
  import type { Outgoing } from './outgoing.svelte';

  const { outgoing }: { outgoing: Outgoing } = $props();

  let fault: string | null = $state(null);

  async function savePage(): Promise<void> {
    fault = null;
    try {
      await outgoing.counted();
      const { demo, front, published } = outgoing;
      download(fileName(demo, 'html'), singleFile(front, await archiveOf(demo), published), 'text/html');
    } catch (error) {
      fault = `The page could not be made. ${messageOf(error)}`;
    }
  }

  async function saveWorkspace(): Promise<void> {
    await outgoing.counted();
    download(fileName(outgoing.demo), outgoing.text, 'application/json');
  }
</script>

<section class="field">
  <div class="row">
    <div class="grow">
      <h3>One page</h3>
      <p class="soft">The front page and its download, as one file that opens from disk.</p>
    </div>
    <button class="button" data-testid="share-page" onclick={savePage}>Download the page</button>
  </div>
  {#if fault}<p class="callout bad" role="alert">{fault}</p>{/if}
</section>
<section class="row">
  <div class="grow">
    <h3>A workspace file</h3>
    <p class="soft">
      Drop it on Skillpeel to open it.{outgoing.packed ? ` ${byteSize(outgoing.packed.bytes)}.` : ''}
    </p>
  </div>
  <button class="button" data-testid="share-file" onclick={saveWorkspace}>Download the file</button>
</section>
