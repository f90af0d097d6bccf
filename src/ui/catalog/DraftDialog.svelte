<!-- Has a model write prompts for every skill that has none. -->
<script lang="ts">
  import { questionContext } from '../../context/question';
  import { draftPrompts, draftQuestion } from '../../experiments/prompts/draft';
  import { abilitiesOf } from '../../models/abilities';
  import type { Skill } from '../../skills/skill';
  import { describeUnanswered } from '../../wording/trials';
  import { modelName } from '../kit/author';
  import Dialog from '../kit/Dialog.svelte';
  import { plural } from '../../messages/format';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { PromptSets } from '../state/prompt-sets.svelte';
  import QuestionsCost from './QuestionsCost.svelte';

  /** A skill leaves `skills` as its prompts arrive. */
  const { sets, skills, onclose }: { sets: PromptSets; skills: readonly Skill[]; onclose: () => void } =
    $props();
  const { connection, notices } = useApp();
  const { analysis } = useDesk();

  /** Twenty prompts, as JSON. */
  const REPLY_TOKENS = 800;
  const NAMES_SHOWN = 30;

  const ended = new AbortController();
  let busy = $state(false);
  let problems: string[] = $state.raw([]);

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
      else problems = [...problems, `${skill.name}: ${describeUnanswered(answer)}`];
      // The next request would fail the same way.
      if ('failure' in answer) break;
    }
    busy = false;
    if (problems.length > 0) return;
    notices.show({
      text: `Drafted prompts for ${plural(length, 'skill')}. They are marked as model-labelled.`,
    });
    onclose();
  }
</script>

<Dialog title="Draft prompts" width="34rem" {onclose}>
  <p>
    A model writes requests and near misses for {plural(skills.length, 'skill')}. They join the selected set,
    marked as model-labelled.
  </p>
  <p class="soft">
    {skills
      .slice(0, NAMES_SHOWN)
      .map(({ name }) => name)
      .join(', ')}{skills.length > NAMES_SHOWN ? '…' : ''}
  </p>
  {#each problems as problem (problem)}<p class="callout bad" role="alert">{problem}</p>{/each}
  {#snippet footer()}
    {#if busy}
      <span class="soft" role="status">{plural(skills.length, 'skill')} to go</span>
      <button class="button" onclick={onclose}>Stop</button>
    {:else if canWrite}
      <QuestionsCost
        contexts={skills.map((skill) => questionContext(draftQuestion(jobFor(skill))))}
        output={REPLY_TOKENS}
      />
      <button class="button primary" onclick={draft}>Draft with {modelName(connection.model.info.id)}</button>
    {:else}
      <button class="button primary" onclick={() => (connection.open = true)}>Connect a model</button>
    {/if}
  {/snippet}
</Dialog>
