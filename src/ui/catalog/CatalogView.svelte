<script lang="ts">
  import type { Snippet } from 'svelte';
  import m from '#messages/catalog';
  import Rich from '../kit/Rich.svelte';
  import { PROFILES } from '../../context/profiles';
  import { sendsNamesOnly } from '../../context/catalog';
  import { sharedNames } from '../../experiments/picks/cautions';
  import { strayPrompts, type PickExperiment } from '../../experiments/picks/experiment';
  import { askedIn } from '../../experiments/picks/naming';
  import type { Skill } from '../../skills/skill';
  import { namesOnlyText } from '../../wording/profile';
  import { describeCaution } from '../../wording/trials';
  import RunProgress from '../kit/RunProgress.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import { tabMemory } from '../state/preference';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import type { Runner } from '../state/runner.svelte';
  import type { Audit } from './audit.svelte';
  import ChangesBar from './ChangesBar.svelte';
  import ChangesDialog from './ChangesDialog.svelte';
  import { Disk } from './disk.svelte';
  import DraftDialog from './DraftDialog.svelte';
  import MatrixDialog from './MatrixDialog.svelte';
  import ShortenDialog from './ShortenDialog.svelte';
  import SkillPanel from './SkillPanel.svelte';
  import SkillTable from './SkillTable.svelte';
  import Summary from './Summary.svelte';

  interface Props {
    audit: Audit;
    sets: PromptSets;
    runner: Runner<PickExperiment>;
    /** The prompt set's panel, given the selected skill's name and a way to close it. */
    prompts: Snippet<[skill: string, close: () => void]>;
    suggestion: Snippet<[skill: Skill, close: () => void]>;
    scopeCosts: Snippet;
    /** The model is at work, and cannot be asked for a suggestion. */
    busy: boolean;
    ontrials: (skill: string) => void;
  }
  const { audit, sets, runner, prompts, suggestion, scopeCosts, busy, ontrials }: Props = $props();
  const { connection, notices } = useApp();
  const { workspace, analysis } = useDesk();

  const disk = new Disk({ workspace, notices });

  const CHOSEN = `catalog-skill:${workspace.id}`;
  let chosen: string | null = $state(tabMemory.read(CHOSEN));
  $effect(() => tabMemory.write(CHOSEN, chosen));
  let first: string | undefined = $state();
  /** What is beside the table or, on a narrow screen, in its place. */
  let side: 'skill' | 'prompts' | null = $state(null);
  let dialog: 'shorten-all' | 'shorten' | 'suggest' | 'matrix' | 'draft' | 'changes' | null = $state(null);

  const skill = $derived(
    [chosen, first].map((id) => audit.skills.find((one) => one.id === id)).find(Boolean),
  );
  const { shown } = $derived(audit);
  const strays = $derived(shown && !audit.byModel ? strayPrompts(shown, sets.prompts) : []);
  const shared = $derived(shown ? sharedNames(shown) : []);
  const unasked = $derived.by(() => {
    const asked = new Set(sets.prompts.map(({ expect }) => expect.kind === 'skill' && expect.name));
    return analysis.enabled.filter(({ id, name }) => !asked.has(name) && !analysis.facts(id)?.card?.reason);
  });
  const hasUnasked = $derived(!sets.busy && unasked.length > 0);
  /** True of most collections, and no fault, so they are folded away. */
  const hints = $derived(Number(!!sets.current?.unconfirmed) + Number(hasUnasked && sets.prompts.length > 0));
  let showsHints = $state(false);
  const showsUnlabelled = $derived(showsHints && sets.current?.unconfirmed);
  const onclose = (): void => void (dialog = null);

  function select(id: string): void {
    [chosen, side] = [id, 'skill'];
    // On a phone the page scrolls, and the skill takes the table's place.
    scrollTo(0, 0);
  }
</script>

<div class="catalog" data-side={sets.review ? 'prompts' : side}>
  <Summary
    {audit}
    {sets}
    {runner}
    {scopeCosts}
    onprompts={() => (side = side === 'prompts' ? null : 'prompts')}
    onshorten={() => (dialog = 'shorten-all')}
  />

  <section
    class="panel table"
    aria-label={m.view.table()}
    data-testid="catalog-table"
    data-pending={audit.pending || undefined}
  >
    <SkillTable
      rows={audit.rows}
      basis={[audit.byModel && shown?.id, runner.busy, sets.current?.id, shown?.cases.length ?? 0].join()}
      selected={side === 'prompts' ? undefined : skill?.id}
      onselect={select}
      onsorted={(id) => (first = id)}
    >
      {#snippet actions()}
        {#if hints > 0}
          <button class="button quiet" aria-expanded={showsHints} onclick={() => (showsHints = !showsHints)}>
            {m.view.hints({ count: hints })}
          </button>
        {/if}
        <button class="button" disabled={!shown?.cases.length} onclick={() => (dialog = 'matrix')}>
          {m.view.matrix()}
        </button>
      {/snippet}
      {#snippet intro()}
        <div class="notes">
          {#if audit.fault}<p class="callout bad" role="alert">{audit.fault}</p>{/if}
          {#if audit.byModel && audit.modelRun}
            <RunProgress
              {runner}
              experiment={audit.modelRun}
              onconnect={(wanted) => connection.openFor(wanted)}
            />
          {/if}
          {#if audit.outdated}<p class="callout warn">
              {m.outdated()}
            </p>{/if}
          {#if audit.leftSet > 0}<p class="callout warn">{m.view.leftSet({ count: audit.leftSet })}</p>{/if}
          {#if shared.length > 0}
            <p class="callout warn">{describeCaution({ kind: 'shared-name', names: shared })}</p>
          {/if}
          {#if sendsNamesOnly(workspace.settings)}
            <p class="callout warn">
              <b>{namesOnlyText(PROFILES[workspace.settings.profile])}</b>
              {m.view.namesOnly()}
              <button class="link" onclick={() => workspace.configure({ descriptions: true })}>
                {m.view.sendDescriptions()}
              </button>
            </p>
          {/if}
          {#if showsUnlabelled || sets.isUnchecked || sets.own?.refused.length}
            <p class="soft small">
              {#if sets.own?.refused.length}{m.view.unread()}{/if}
              {#if sets.isUnchecked}{m.view.interpreted()}{/if}
              {#if showsUnlabelled}{m.view.unlabelled()}{/if}
              <button class="link" onclick={() => (side = 'prompts')}>{m.view.lookAtPrompts()}</button>
            </p>
          {/if}
          {#if strays.length > 0}
            {const names = $derived([...askedIn(strays)])}
            <p class="soft small">{describeCaution({ kind: 'strays', prompts: strays.length, names })}</p>
          {/if}
          {#if hasUnasked && (showsHints || sets.prompts.length === 0)}
            <p class={sets.prompts.length > 0 ? 'soft small' : 'callout info'}>
              <Rich text={m.view.unasked({ count: unasked.length })}>
                {#snippet draft(words)}<button class="link" onclick={() => (dialog = 'draft')}>
                    {words}
                  </button>{/snippet}
                {#snippet add(words)}<button class="link" onclick={() => (side = 'prompts')}>
                    {words}
                  </button>{/snippet}
              </Rich>
            </p>
          {/if}
        </div>
      {/snippet}
    </SkillTable>
    <ChangesBar {audit} {disk} onreview={() => (dialog = 'changes')} />
  </section>

  <div class="side">
    {#if side === 'prompts' || sets.review}
      {@render prompts(skill?.name ?? '', () => (side = null))}
    {:else if skill}
      {#key skill.id}
        <section class="panel" aria-label={m.view.selected()} onfocusin={() => (chosen = skill.id)}>
          <SkillPanel
            {audit}
            {skill}
            onshorten={() => (dialog = 'shorten')}
            onsuggest={busy || sendsNamesOnly(workspace.settings) ? undefined : () => (dialog = 'suggest')}
            ontrials={() => ontrials(skill.id)}
            onback={() => (side = null)}
          />
        </section>
      {/key}
    {/if}
  </div>
</div>

{#if dialog === 'shorten' || dialog === 'shorten-all'}
  <ShortenDialog {audit} {sets} skill={dialog === 'shorten' ? skill : undefined} {onclose} />
{:else if dialog === 'suggest' && skill}
  {@render suggestion(skill, onclose)}
{:else if dialog === 'matrix'}
  <MatrixDialog {audit} {onclose} />
{:else if dialog === 'changes'}
  <ChangesDialog {audit} {disk} onprompts={() => ([side, dialog] = ['prompts', null])} {onclose} />
{:else if dialog === 'draft'}
  <DraftDialog {sets} skills={unasked} {onclose} />
{/if}

<style>
  .catalog {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(22rem, 31%);
    gap: 0.9rem;
  }
  [data-side='prompts'] {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  }
  .table {
    container: table / inline-size;
  }
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .notes {
    display: none;
  }
  .notes:has(> :global(*)) {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 1.2rem;
    padding: 0.5rem 1.1rem;
    border-bottom: 1px solid var(--line-faint);
  }
  /* Hints share a line. */
  .notes > :global(:not(.small)) {
    width: 100%;
  }
  @container main (width < 56rem) {
    .catalog {
      grid-template-columns: minmax(0, 1fr);
      gap: 0.5rem;
    }
    [data-side] .table,
    .catalog:not([data-side]) .side {
      display: none;
    }
  }
  /* Here the page scrolls, and the changes stay in view at its foot. */
  @media (width < 700px) {
    .table {
      overflow: clip;
    }
  }
</style>
