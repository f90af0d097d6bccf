<script module lang="ts">
  /** Kept, so that a failed import can be tried again. */
  let address = $state('');
</script>

<script lang="ts">
  import m from '#messages/import-dialogs';
  import { parseAddress } from '../../skills/import/github';
  import { messageOf } from '../state/notices.svelte';
  import FormDialog from '../kit/FormDialog.svelte';
  import type { Importer } from '../state/import/importer.svelte';

  const { importer }: { importer: Importer } = $props();
  let problem: string | null = $state(null);

  function submit(): void {
    try {
      parseAddress(address);
      importer.start({ github: address });
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<FormDialog
  title={m.github.title()}
  action={m.github.action()}
  {problem}
  onsubmit={submit}
  onclose={() => (importer.dialog = null)}
>
  <label class="field">
    {m.github.address()}
    <input
      required
      inputmode="url"
      spellcheck="false"
      placeholder="github.com/owner/repository/tree/main/skills"
      bind:value={address}
    />
  </label>
  <p class="soft small">
    {m.github.note()}
  </p>
</FormDialog>
