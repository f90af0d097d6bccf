<script lang="ts">
  import m from '#messages/trials';
  import type { Snippet } from 'svelte';
  import { skillsByName } from '../../../context/catalog';
  import { listingOf } from '../../../experiments/picks/variant';
  import { number } from '../../../messages/format';
  import { useDesk } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import DraftButton from './DraftButton.svelte';

  const { importButton }: { importButton: Snippet } = $props();
  const { analysis, workspace } = useDesk();
  const { sets, form, history } = useTrials();

  const skill = $derived(form.tested);
  const own = $derived(
    sets.prompts.filter(({ expect }) => expect.kind === 'skill' && expect.name === skill?.name),
  );
  const usable = $derived(skillsByName({ skills: analysis.enabled, settings: workspace.settings }));
  const others = $derived(
    [...usable.values()].filter((one) => one.id !== skill?.id && !listingOf(one, workspace.settings).hidden)
      .length,
  );
</script>

<div class="panel-head">
  <h2>{m.prompts.title()}</h2>
  <span class="soft grow clip">
    {number(sets.prompts.length)}{skill && sets.prompts.length > 0
      ? ` · ${m.prompts.own({ count: own.length })}`
      : ''}
  </span>
  {@render importButton()}
  {#if skill}<DraftButton {skill} label={m.prompts.draftMore()} />{/if}
</div>
<div class="about field soft">
  {#if sets.current && history.shown && !history.editing}
    <p>
      {(sets.current.unconfirmed || sets.isUnchecked ? m.prompts.unconfirmedSet : m.prompts.set)({
        name: sets.current.name,
      })}
      <button class="link" onclick={() => (history.editing = true)}>{m.prompts.edit()}</button>
    </p>
  {/if}
  {#if skill && others > 0}<p>
      {m.prompts.others({ count: others })}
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
