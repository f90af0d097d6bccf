<script lang="ts">
  import m from '#messages/lesson-editor';
  import { answerAmong, BLANK_GOALS, choicesOf, GOAL_KINDS } from '../../lessons/editing';
  import type { Goal, Task } from '../../workspace/lesson';
  import { useApp, useDesk } from '../state/app.svelte';

  const { task, onchange }: { task: Task | undefined; onchange: (task: Task | undefined) => void } = $props();
  const { notices } = useApp();
  const { workspace, selection } = useDesk();

  function choose(kind: Goal['kind'] | ''): void {
    onchange(kind ? { text: '', ...task, goal: BLANK_GOALS[kind](selection.place?.skill ?? '') } : undefined);
  }

  function change(changes: Partial<Task>): void {
    if (task) onchange({ ...task, ...changes });
  }

  /** The fields, and their values, are those that the goal's own kind offers. */
  const changeGoal = (fields: object): void => change({ goal: { ...task?.goal, ...fields } as Goal });

  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());

  function setOptions(text: string, old: Extract<Goal, { kind: 'chose' }>): void {
    const options = linesOf(text);
    const answer = answerAmong(options, old);
    changeGoal({ options, answer: answer ?? 0 });
    if (answer === null) notices.show({ text: m.task.answerGone() });
  }
</script>

<label class="field">
  {m.task.goal()}
  <select bind:value={() => task?.goal.kind ?? '', choose}>
    <option value="">{m.task.none()}</option>
    {#each GOAL_KINDS as kind (kind)}<option value={kind}>{m.goals[kind]()}</option>{/each}
  </select>
</label>
{#if task}
  {const { goal } = $derived(task)}
  <label class="field">
    {goal.kind === 'chose' ? m.task.question() : m.task.text()}
    <textarea rows="2" bind:value={() => task.text, (text) => change({ text })}></textarea>
  </label>
  {#if goal.kind === 'chose'}
    <label class="field">
      {m.task.options()}
      <textarea
        rows="3"
        value={goal.options.join('\n')}
        onchange={({ currentTarget }) => setOptions(currentTarget.value, goal)}></textarea>
    </label>
  {:else if goal.kind === 'says'}
    <label class="field">
      {m.task.phrases()}
      <textarea
        rows="2"
        value={goal.anyOf.join('\n')}
        onchange={({ currentTarget }) => changeGoal({ anyOf: linesOf(currentTarget.value) })}></textarea>
    </label>
  {/if}
  {#each choicesOf(goal, workspace.skills.all) as { field, label, value, options } (field)}
    <label class="field">
      {label}
      <select bind:value={() => value, (chosen) => changeGoal({ [field]: chosen })}>
        {#each options as [option, name] (option)}<option value={option}>{name}</option>{/each}
      </select>
    </label>
  {/each}
  <label class="field">
    {m.task.debrief()}
    <textarea rows="2" bind:value={() => task.debrief ?? '', (debrief) => change({ debrief })}></textarea>
  </label>
{/if}
