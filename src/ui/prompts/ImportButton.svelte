<script lang="ts">
  import { EXTENSIONS } from '../../experiments/prompts/read';

  interface Props {
    label: string;
    testid?: string;
    onfile: (file: File) => Promise<void>;
  }
  const { label, testid, onfile }: Props = $props();

  let picker: HTMLInputElement | undefined = $state();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await onfile(file);
    input.value = '';
  }
</script>

<button class="button" onclick={() => picker?.click()}>{label}</button>
<input
  hidden
  type="file"
  data-testid={testid}
  accept={EXTENSIONS.map((name) => `.${name}`).join()}
  bind:this={picker}
  {onchange}
/>
