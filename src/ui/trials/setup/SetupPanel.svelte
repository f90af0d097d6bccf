<script lang="ts">
  import Menu from '../../kit/Menu.svelte';
  import MenuItem from '../../kit/MenuItem.svelte';
  import type { Batch } from '../../../experiments/records';
  import { useDesk } from '../../state/app.svelte';
  import { KINDS } from '../kinds';
  import PromptsSummary from '../prompts/PromptsSummary.svelte';
  import RunBox from './RunBox.svelte';
  import { Setup } from './setup.svelte';
  import VariantList from './VariantList.svelte';

  const desk = useDesk();
  const setup = desk.part(Setup);

  /** Of skills that share a name, only the first by path has a card. */
  const paths = $derived(
    new Map(
      desk.analysis.skills
        .toSorted((a, b) => (a.path < b.path ? 1 : -1))
        .map(({ name, path }) => [name, path]),
    ),
  );
</script>

<section class="panel" aria-label="Set-up">
  <div class="panel-head">
    {#if setup.kind === 'descriptions'}
      <h2 class="of">Descriptions of</h2>
      <select
        aria-label="Skill under test"
        data-testid="trial-skill"
        class="grow clip"
        value={setup.skill?.name}
        onchange={({ currentTarget }) => setup.choose(paths.get(currentTarget.value) ?? '')}
      >
        {#each [...paths.keys()].sort() as name (name)}<option value={name}>{name}</option>{/each}
      </select>
    {:else}
      <h2 class="grow">{KINDS[setup.kind].title}</h2>
    {/if}
    <Menu label="Other tests" class="button quiet">
      {#each Object.entries(KINDS) as [kind, { title, summary }] (kind)}
        <MenuItem
          checked={setup.kind === kind}
          hint={summary}
          onclick={() => (setup.kind = kind as Batch['kind'])}
        >
          {title}
        </MenuItem>
      {/each}
    </Menu>
  </div>
  <div class="scroll">
    {#if setup.kind !== 'descriptions'}
      <p class="summary">{KINDS[setup.kind].summary}</p>
    {:else if setup.skill}
      {#key setup.skill.path}<VariantList skill={setup.skill} />{/key}
    {/if}
    <PromptsSummary />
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
  select {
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
