<!-- Edits the open step in place, so that a teacher can arrange the screen beside it. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/lesson-editor';
  import { BLANK_STEP, describeAction } from '../../lessons/editing';
  import { describeGap, lessonGaps } from '../../lessons/gaps';
  import { sentences } from '../../messages/format';
  import type { Lesson, Step } from '../../workspace/lesson';
  import { useApp, useDesk } from '../state/app.svelte';
  import type { Learner } from '../state/learn/learner.svelte';
  import TaskFields from './TaskFields.svelte';

  const { learner }: { learner: Learner } = $props();
  const { library, notices } = useApp();
  const { workspace } = useDesk();
  const { lesson, step = BLANK_STEP, index } = $derived(learner);
  const steps = $derived(lesson?.steps ?? []);

  function change(changes: Partial<Lesson>): void {
    if (lesson) workspace.lessons.put({ ...lesson, ...changes });
  }

  const changeStep = (changes: Partial<Step>): void =>
    change({ steps: steps.toSpliced(index, 1, { ...step, ...changes }) });

  function rearrange(next: Step[], at: number): void {
    change({ steps: next });
    learner.goTo(at);
  }

  function add(): void {
    learner.deletedSteps.added(index + 1);
    rearrange(steps.toSpliced(index + 1, 0, BLANK_STEP), index + 1);
  }

  function remove({ detail: clicks }: MouseEvent): void {
    // The second half of a double click would take the next step to appear, and this one's Undo with it.
    if (clicks > 1 || !lesson) return;
    // The undo comes after this editor has gone, when all that it derives is out of date.
    const [owner, { id }, removed] = [learner, lesson, step];
    const gap = owner.deletedSteps.deleted(index);
    // A notice replaces one with the same text, and its Undo too.
    const text = removed.title ? m.deletedTitled({ title: removed.title }) : m.deleted({ step: index + 1 });
    const action = { label: common.undo(), run: undo };

    function undo(): void {
      // A reset, and its undo, each open the workspace anew.
      const open = library.current?.id === workspace.id ? library.current : workspace;
      const now = open.lessons.get(id);
      if (!now || now === owner.builtIn?.lesson)
        return notices.show({ text: sentences(text, m.lessonGone()), action });
      const at = owner.deletedSteps.restored(gap);
      if (open === workspace) owner.edit();
      open.lessons.put({ ...now, steps: now.steps.toSpliced(at, 0, removed) });
      if (open === workspace) owner.goTo(at);
    }

    rearrange(steps.toSpliced(index, 1), Math.max(0, index - 1));
    notices.show({ text, action });
  }
</script>

<div class="row">
  <span class="grow soft small">{m.saved()}</span>
  <button class="button primary" onclick={() => learner.finishEditing()}>{m.finish()}</button>
</div>
{#each lesson ? lessonGaps(lesson, workspace.skills.all) : [] as gap, at (at)}
  <p class="callout warn" role="status">{describeGap(gap, workspace.skills.all)}</p>
{/each}
<label class="field">
  {m.lessonTitle()}<input bind:value={() => lesson?.title ?? '', (title) => change({ title })} />
</label>
<label class="field">
  {m.stepTitle()}<input bind:value={() => step.title, (title) => changeStep({ title })} />
</label>
<label class="field">
  {m.notes()}
  <textarea rows="5" bind:value={() => step.text, (text) => changeStep({ text })}></textarea>
</label>
<!-- Deleting the first step brings another to the same place. -->
{#key steps.length}<TaskFields task={step.task} onchange={(task) => changeStep({ task })} />{/key}

<div class="field">
  <h3>{m.scene.heading()}</h3>
  {#each step.actions ?? [] as action, at (at)}
    {const what = $derived(describeAction(action, (id) => workspace.skills.get(id)?.path))}
    <p class="row small">
      <span class="grow clip">{what}</span>
      <button
        class="button quiet"
        aria-label={m.scene.remove({ action: what })}
        onclick={() => changeStep({ actions: step.actions?.toSpliced(at, 1) })}
      >
        ✕
      </button>
    </p>
  {:else}
    <p class="soft small">{m.scene.empty()}</p>
  {/each}
  <p>
    <button class="link" onclick={() => changeStep({ actions: learner.sceneNow() })}>
      {m.scene.keep()}
    </button>
  </p>
</div>

<div class="row wrap">
  <button class="button" onclick={add}>
    {m.add()}
  </button>
  <button
    class="button"
    disabled={index === 0}
    onclick={() => rearrange(steps.toSpliced(index, 1).toSpliced(index - 1, 0, step), index - 1)}
  >
    {m.earlier()}
  </button>
  <button class="button" disabled={steps.length < 2} onclick={remove}>{m.delete()}</button>
</div>
