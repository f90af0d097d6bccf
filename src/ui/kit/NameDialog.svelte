<!-- Asks for one name. `onsubmit` returns the reason, if it refuses it. -->
<script lang="ts">
  import FormDialog from './FormDialog.svelte';

  interface Props {
    title: string;
    label: string;
    action: string;
    initial?: string;
    onsubmit: (name: string) => string | null | Promise<string | null>;
    onclose: () => void;
  }
  const { title, label, action, initial = '', onsubmit, onclose }: Props = $props();

  let name = $derived(initial);
  let problem: string | null = $state(null);

  async function submit(): Promise<void> {
    const close = onclose;
    // With no wait it closes in the same update, so that what was named can take the focus.
    const answer = onsubmit(name.trim());
    problem = answer instanceof Promise ? await answer : answer;
    if (!problem) close();
  }
</script>

<FormDialog {title} {action} width="28rem" {problem} onsubmit={submit} {onclose}>
  <label class="field">{label}<input bind:value={name} required spellcheck="false" /></label>
</FormDialog>
