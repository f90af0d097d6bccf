<!-- Has a model write prompts for every skill that has none. -->
<script lang="ts">
  import m from '#messages/catalog';
  import common from '#messages/common';
  import { questionContext } from '../../context/question';
  import { draftPrompts, draftQuestion } from '../../experiments/prompts/draft';
  import { abilitiesOf } from '../../models/abilities';
  import type { Skill } from '../../skills/skill';
  import { describeUnanswered } from '../../wording/trials';
  import { modelName } from '../kit/author';
  import Dialog from '../kit/Dialog.svelte';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import { someOf } from './figures';
  import QuestionsCost from './QuestionsCost.svelte';

  /** A skill leaves `skills` as its prompts arrive. */
  const { sets, skills, onclose }: { sets: PromptSets; skills: readonly Skill[]; onclose: () => void } =
    $props();
  const { connection, notices } = useApp();
  const { analysis } = useDesk();

  /** Twenty prompts, as JSON. */
  const REPLY_TOKENS = 800;

  const ended = new AbortController();
  let busy = $state(false);
  let problems: { id: string; name: string; why: string }[] = $state.raw([]);

  const canWrite = $derived(abilitiesOf(connection.model.info).writesAnswers);
  const jobFor = (skill: Skill): Parameters<typeof draftQuestion>[0] => ({
    skill,
    skills: analysis.enabled,
    held: sets.prompts,
  });

  $effect(() => () => ended.abort());

  async function draft(): Promise<void> {
    [busy, problems] = [true, []];
    const { length } = skills;
    for (const skill of [...skills]) {
      const answer = await draftPrompts(jobFor(skill), connection.model, ended.signal);
      if (ended.signal.aborted) return;
      if ('value' in answer) sets.add(answer.value);
      else problems = [...problems, { id: skill.id, name: skill.name, why: describeUnanswered(answer) }];
      // The next request would fail the same way.
      if ('failure' in answer) break;
    }
    busy = false;
    if (problems.length > 0) return;
    notices.show({ text: m.draft.done({ count: length }) });
    onclose();
  }
</script>

<Dialog title={m.draft.title()} width="34rem" {onclose}>
  <p>
    {m.draft.plan({ count: skills.length })}
  </p>
  <p class="soft">
    {someOf(skills.map(({ name }) => name))}
  </p>
  {#each problems as { id, name, why } (id)}<p class="callout bad" role="alert">
      <b>{name}</b><br />{why}
    </p>{/each}
  {#snippet footer()}
    {#if busy}
      <span class="soft" role="status">{m.draft.left({ count: skills.length })}</span>
      <button class="button" onclick={onclose}>{common.stop()}</button>
    {:else if canWrite}
      <QuestionsCost
        contexts={skills.map((skill) => questionContext(draftQuestion(jobFor(skill))))}
        output={REPLY_TOKENS}
      />
      <button class="button primary" onclick={draft}>
        {m.draft.start({ model: modelName(connection.model.info.id) })}
      </button>
    {:else}
      <button class="button primary" onclick={() => (connection.open = true)}>{m.connect()}</button>
    {/if}
  {/snippet}
</Dialog>
