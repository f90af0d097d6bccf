<script lang="ts">
  import m from '#messages/import-dialogs';
  import Rich from '../kit/Rich.svelte';
  import { hashFiles } from '../../skills/hash';
  import { folderName } from '../../skills/skill';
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
    if (!name) problem = m.template.noName();
    else if (workspace.skills.all.some((skill) => folderName(skill) === name))
      problem = m.template.taken({ name });
    else if (template) {
      const folder = fromTemplate(template, name);
      void importer.add(m.template.added({ name }), { ...folder, imported: hashFiles(folder.files) });
      importer.dialog = null;
    }
  }
</script>

<FormDialog
  title={m.template.title()}
  action={m.template.action()}
  {problem}
  onsubmit={submit}
  onclose={() => (importer.dialog = null)}
>
  <label class="field">
    {m.template.name()}<input required spellcheck="false" placeholder="meeting-notes" bind:value={typed} />
  </label>
  {#if name && name !== typed}<p class="soft small"><Rich text={m.template.called({ name })} /></p>{/if}
  <fieldset>
    <legend>{m.template.choice()}</legend>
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
