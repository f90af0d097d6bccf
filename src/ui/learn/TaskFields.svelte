<script lang="ts">
  import m from '#messages/lesson-editor';
  import { answerAmong, BLANK_GOALS, choicesOf, GOAL_KINDS } from '../../lessons/editing';
  import type { Goal, Task } from '../../workspace/lesson';
  import { useApp, useDesk } from '../state/app.svelte';
  import { skillShown } from '../state/learn/scene';

  const { task, onchange }: { task: Task | undefined; onchange: (task: Task | undefined) => void } = $props();
  const { notices, route } = useApp();
  const { workspace, selection } = useDesk();

  /** The step's earlier tasks, so that looking through the list loses nothing that was typed. */
  const left: Task[] = [];

  function choose(kind: Goal['kind'] | ''): void {
    if (task) left.push(task);
    if (!kind) return onchange(undefined);
    const goal =
      left.findLast((old) => old.goal.kind === kind)?.goal ??
      BLANK_GOALS[kind](skillShown({ selection, route }) ?? '');
    onchange({ text: '', ...left.at(-1), goal });
  }

  function change(changes: Partial<Task>): void {
    if (task) onchange({ ...task, ...changes });
  }

  /** The fields, and their values, are those that the goal's own kind offers. */
  const changeGoal = (fields: object): void => change({ goal: { ...task?.goal, ...fields } as Goal });

  const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());

  /** A list that is being typed, with its blank lines, and the goal as it was before. */
  let typing: { text: string; old: Goal } | null = $state.raw(null);

  function type(text: string, goal: Goal): void {
    const old = typing?.old ?? goal;
    const lines = linesOf(text);
    typing = { text, old };
    changeGoal(
      old.kind === 'chose' ? { options: lines, answer: answerAmong(lines, old) ?? 0 } : { anyOf: lines },
    );
  }

  function onblur(): void {
    if (typing?.old.kind === 'chose' && answerAmong(linesOf(typing.text), typing.old) === null)
      notices.show({ text: m.task.answerGone() });
    typing = null;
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
  {#if goal.kind === 'chose' || goal.kind === 'says'}
    <label class="field">
      {goal.kind === 'chose' ? m.task.options() : m.task.phrases()}
      <textarea
        rows="3"
        value={typing?.text ?? (goal.kind === 'chose' ? goal.options : goal.anyOf).join('\n')}
        oninput={({ currentTarget }) => type(currentTarget.value, goal)}
        {onblur}></textarea>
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
