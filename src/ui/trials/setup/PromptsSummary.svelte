<script lang="ts">
  import type { Snippet } from 'svelte';
  import { number } from '../../../messages/format';
  import { useDesk } from '../../state/app.svelte';
  import { useTrials } from '../../state/trials/trials';
  import DraftButton from './DraftButton.svelte';

  const { importButton }: { importButton: Snippet } = $props();
  const { analysis } = useDesk();
  const { sets, form, history } = useTrials();

  const skill = $derived(form.tested);
  const own = $derived(
    sets.prompts.filter(({ expect }) => expect.kind === 'skill' && expect.name === skill?.name),
  );
  const others = $derived(analysis.enabled.filter(({ id }) => id !== skill?.id).length);
</script>

<div class="panel-head">
  <h2>Prompts</h2>
  <span class="soft grow clip">{number(sets.prompts.length)}{skill ? ` · ${own.length} expect it` : ''}</span>
  {@render importButton()}
  {#if skill}<DraftButton {skill} label="Draft more" />{/if}
</div>
<div class="about field soft">
  {#if sets.current}
    <p>
      {sets.current.name}{sets.current.unconfirmed ? ', with labels to confirm' : ''}.
      {#if history.shown && !history.editing}<button class="link" onclick={() => (history.editing = true)}>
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
