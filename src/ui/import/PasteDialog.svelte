<script lang="ts">
  import FormDialog from '../kit/FormDialog.svelte';
  import type { Importer } from '../state/import/importer.svelte';

  const EXAMPLE = '---\nname: …\ndescription: …\n---';

  const { importer }: { importer: Importer } = $props();
  let pasted = $state('');
</script>

<FormDialog
  title="Paste a SKILL.md"
  action="Add skill"
  onsubmit={() => importer.start({ pasted })}
  onclose={() => (importer.dialog = null)}
>
  <label class="field">
    The whole file
    <textarea class="mono" rows="12" required spellcheck="false" placeholder={EXAMPLE} bind:value={pasted}
    ></textarea>
  </label>
  <p class="soft small">You can also paste one straight onto the page, outside any text box.</p>
</FormDialog>
