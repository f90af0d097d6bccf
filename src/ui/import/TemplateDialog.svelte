<script lang="ts">
  import { hashFiles } from '../../skills/hash';
  import { fromTemplate, skillName, TEMPLATES } from '../../skills/templates';
  import FormDialog from '../kit/FormDialog.svelte';
  import { useDesk } from '../state/app.svelte';
  import type { Importer } from '../state/import/importer.svelte';

  const { importer }: { importer: Importer } = $props();
  const { workspace } = useDesk();

  let typed = $state('');
  let template = $state.raw(TEMPLATES[0]);
  let problem: string | null = $state(null);
  const name = $derived(skillName(typed));

  function submit(): void {
    if (!name) problem = 'A name needs a letter or a digit.';
    else if (workspace.skills.all.some(({ path }) => path === name))
      problem = `There is already a skill called ${name}.`;
    else if (template) {
      const folder = fromTemplate(template, name);
      void importer.add(`Added ${name}`, { ...folder, imported: hashFiles(folder.files) });
      importer.dialog = null;
    }
  }
</script>

<FormDialog
  title="New skill"
  action="Create"
  {problem}
  onsubmit={submit}
  onclose={() => (importer.dialog = null)}
>
  <label class="field">
    Name<input required spellcheck="false" placeholder="meeting-notes" bind:value={typed} />
  </label>
  {#if name && name !== typed}<p class="soft small">It will be called <code>{name}</code>.</p>{/if}
  <fieldset>
    <legend>Template</legend>
    {#each TEMPLATES as each (each)}
      <label class="row">
        <input type="radio" name="template" value={each} bind:group={template} />
        <span>{each.title} <span class="soft small hint">{each.hint}</span></span>
      </label>
    {/each}
  </fieldset>
</FormDialog>

<style>
  fieldset,
  legend {
    padding: 0;
    border: 0;
  }
  fieldset label {
    padding: 0.35rem 0;
  }
  .hint {
    display: block;
  }
</style>
