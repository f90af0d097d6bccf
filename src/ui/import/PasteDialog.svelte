<script lang="ts">
  import m from '#messages/import-dialogs';
  import FormDialog from '../kit/FormDialog.svelte';
  import type { Importer } from '../state/import/importer.svelte';

  const EXAMPLE = '---\nname: …\ndescription: …\n---';

  const { importer }: { importer: Importer } = $props();
  let pasted = $state('');
</script>

<FormDialog
  title={m.paste.title()}
  action={m.paste.action()}
  onsubmit={() => importer.start({ pasted })}
  onclose={() => (importer.dialog = null)}
>
  <label class="field">
    {m.paste.label()}
    <textarea class="mono" rows="12" required spellcheck="false" placeholder={EXAMPLE} bind:value={pasted}
    ></textarea>
  </label>
  <p class="soft small">{m.paste.note()}</p>
</FormDialog>
