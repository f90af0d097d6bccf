<script lang="ts">
  import { number } from '../../kit/format';
  import ImportButton from '../../prompts/ImportButton.svelte';
  import { useDesk } from '../../state/app.svelte';
  import { Runner } from '../runner.svelte';
  import { Assistant } from '../setup/assistant.svelte';
  import { Setup } from '../setup/setup.svelte';
  import { PromptSets } from './prompt-sets.svelte';

  const desk = useDesk();
  const [sets, setup, runner, assistant] = [
    desk.part(PromptSets),
    desk.part(Setup),
    desk.part(Runner),
    desk.part(Assistant),
  ];

  const skill = $derived(setup.tested);
  const own = $derived(
    sets.prompts.filter(({ expect }) => expect.kind === 'skill' && expect.name === skill?.name),
  );
  const others = $derived(desk.analysis.enabled.filter(({ path }) => path !== skill?.path).length);

  function importFile(file: File): Promise<void> {
    runner.editing = true;
    return sets.import(file, setup.setting.skill);
  }

  function draft(): void {
    const { connection } = desk.app;
    if (assistant.task === 'draft') assistant.stop();
    else if (connection.model.info.kind === 'matcher') connection.open = true;
    else if (skill) void assistant.draft(skill);
  }
</script>

<div class="panel-head">
  <h2>Prompts</h2>
  <span class="soft grow clip">{number(sets.prompts.length)}{skill ? ` · ${own.length} expect it` : ''}</span>
  <ImportButton label="Import" testid="import-prompts" onfile={importFile} />
  {#if skill}
    <button
      class="button"
      disabled={assistant.task === 'suggest'}
      title="Has a language model write prompts and near misses, in one request"
      onclick={draft}
    >
      {assistant.task === 'draft' ? 'Stop drafting' : 'Draft more'}
    </button>
  {/if}
</div>
<div class="about field soft">
  {#if sets.current}
    <p>
      {sets.current.name}{sets.current.unconfirmed ? ', with labels to confirm' : ''}.
      {#if runner.shown && !runner.editing}<button class="link" onclick={() => (runner.editing = true)}>
          Edit prompts
        </button>{/if}
    </p>
  {/if}
  {#if skill && others > 0}<p>
      Every trial lists {others === 1 ? 'the other skill' : `the other ${number(others)} skills`} too, and ends
      at the pick.
    </p>{/if}
</div>

<style>
  .panel-head {
    border-top: 1px solid var(--line);
  }
  .about {
    padding: 0.7rem 1.1rem;
    overflow-wrap: anywhere;
  }
</style>
