<script lang="ts">
  import { EXTENSIONS } from '../../experiments/prompts/read';

  interface Props {
    /** With none there is no button, and the owner calls `open`. */
    label?: string;
    testid?: string;
    onfile: (file: File) => Promise<void>;
  }
  const { label, testid, onfile }: Props = $props();

  let picker: HTMLInputElement | undefined = $state();

  export const open = (): void => picker?.click();

  async function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await onfile(file);
    input.value = '';
  }
</script>

{#if label}<button class="button" onclick={open}>{label}</button>{/if}
<input
  hidden
  type="file"
  data-testid={testid}
  accept={EXTENSIONS.map((name) => `.${name}`).join()}
  bind:this={picker}
  {onchange}
/>
