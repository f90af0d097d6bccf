<script lang="ts">
  import m from '#messages/trials';
  import words from '#messages/trials-verdict';
  import type { Snippet } from 'svelte';
  import { skillsByName } from '../../../context/catalog';

  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import { useDesk } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import PromptsSummary from './PromptsSummary.svelte';
  import RunBox from './RunBox.svelte';
  import VariantList from './VariantList.svelte';

  const { importButton }: { importButton: Snippet } = $props();
  const { analysis, workspace, selection } = useDesk();
  const { form } = useTrials();
  $effect(() => void (selection.tested = form.tested?.id));

  /** The whole catalog has a view of its own. */
  const KINDS = ['descriptions', 'growth', 'instruction'] as const;

  /** An option's value is its skill's name. Of skills that share one, it goes to one that has a card. */
  const options = $derived.by(() => {
    const listed = skillsByName({ skills: analysis.enabled, settings: workspace.settings }).values();
    const holders = new Map([...form.skills, ...listed].map(({ name, id }) => [name, id]));
    return form.skills
      .map(({ id, name }) => ({
        id,
        value: holders.get(name) === id ? name : `/${id}`,
        label: form.labels.get(id) ?? name,
      }))
      .sort((a, b) => (a.label < b.label ? -1 : 1));
  });
</script>

<section class="panel" aria-label={m.setup.label()} data-area="trial-setup">
  <div class="panel-head">
    {#if form.kind === 'descriptions'}
      <h2 class="of">{m.setup.descriptionsOf()}</h2>
      <select
        aria-label={m.setup.skill()}
        data-testid="trial-skill"
        class="clip"
        value={options.find(({ id }) => id === form.skill?.id)?.value}
        onchange={({ currentTarget }) => form.choose(options[currentTarget.selectedIndex]?.id ?? '')}
      >
        {#each options as { id, value, label } (id)}<option {value}>{label}</option>{/each}
      </select>
    {:else}
      <h2 class="grow">{words.kind[form.kind].title()}</h2>
    {/if}
    <Menu label={m.setup.otherTests()} class="button quiet">
      {#each KINDS as kind (kind)}
        <MenuItem
          checked={form.kind === kind}
          hint={words.kind[kind].summary()}
          onclick={() => (form.kind = kind)}
        >
          {words.kind[kind].title()}
        </MenuItem>
      {/each}
    </Menu>
  </div>
  <div class="scroll">
    {#if form.kind !== 'descriptions'}
      <p class="summary">{words.kind[form.kind].summary()}</p>
    {:else if form.skill}
      {#key form.skill.id}<VariantList skill={form.skill} />{/key}
    {/if}
    <PromptsSummary {importButton} />
    <RunBox />
  </div>
</section>

<style>
  .of {
    white-space: nowrap;
  }
  @container main (width < 1100px) {
    .of {
      display: none;
    }
  }
  /* It reads on from the heading, as in Compare, and leaves the most room for a long name. */
  select {
    margin-inline: -0.4rem auto;
    padding-inline: 0.2rem 1.2rem;
    border-color: transparent;
    background: conic-gradient(from -40deg at bottom, currentColor 80deg, transparent 0) right 0.2rem center /
      8px 5px no-repeat var(--panel);
    appearance: none;
    field-sizing: content;
    font-weight: 600;
  }
  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow-y: auto;
    /* Keeps a focused control clear of the run box. */
    scroll-padding-bottom: 9rem;
  }
  .summary {
    padding: 1rem 1.1rem;
  }
</style>
