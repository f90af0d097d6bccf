<script lang="ts">
  import m from '#messages/share-dialog';
  import { sentences } from '../../messages/format';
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
      fault = sentences(m.page.failed(), messageOf(error));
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
      <h3>{m.page.title()}</h3>
      <p class="soft">{m.page.about()}</p>
    </div>
    <button class="button" data-testid="share-page" onclick={savePage}>{m.page.download()}</button>
  </div>
  {#if fault}<p class="callout bad" role="alert">{fault}</p>{/if}
</section>
<section class="row">
  <div class="grow">
    <h3>{m.file.title()}</h3>
    <p class="soft">
      {sentences(m.file.about(), outgoing.packed && m.file.size({ size: byteSize(outgoing.packed.bytes) }))}
    </p>
  </div>
  <button class="button" data-testid="share-file" onclick={saveWorkspace}>{m.file.download()}</button>
</section>
