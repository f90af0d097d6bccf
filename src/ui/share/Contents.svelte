<!-- Exactly what goes out. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/share-dialog';
  import { modelOf, promptsOf, scratchOf } from '../../agent/log';
  import { testedName } from '../../experiments/picks/experiment';
  import { modelName } from '../kit/author';
  import { day, sentences, series } from '../../messages/format';
  import { newestFirst } from '../kit/newest-first';
  import type { Pickable } from './first-choice';
  import { withOneCopy } from './front/one-copy';
  import MissingComparison from './MissingComparison.svelte';
  import type { Outgoing } from './outgoing.svelte';
  import PickList, { type Choice } from './PickList.svelte';

  const { outgoing }: { outgoing: Outgoing } = $props();
  const { source, contents: demo } = $derived(outgoing);
  const inHand = $derived(source.skills.find(({ id }) => id === outgoing.inHand));

  const trialName = (skill: string | null | undefined, count: number): string =>
    skill ? m.contents.trial({ skill, count }) : m.contents.catalogTrial({ count });

  const lists: [Pickable, Choice[]][] = $derived([
    [
      'skills',

      source.skills
        .toSorted((a, b) => a.position - b.position)
        .map(({ id, path, files }) => ({ key: id, name: path, hint: common.files({ count: files.length }) })),
    ],
    [
      'runs',

      newestFirst(source.runs).map(({ id, events }) => ({
        key: id,
        name: promptsOf(events)[0] ?? '',
        hint: modelName(modelOf(events)?.id ?? '') || m.contents.notSent(),
      })),
    ],
    [
      'comparisons',

      newestFirst(source.comparisons).map(({ id, cases, arms }) => ({
        key: id,
        name: cases[0].text,
        hint: modelName(arms[0]?.model.id ?? ''),
      })),
    ],
    [
      'pickExperiments',

      newestFirst(source.pickExperiments).map((trial) => ({
        key: trial.id,
        name: trialName(testedName(trial), trial.cases.length),
        hint: day(trial.startedAt),
      })),
    ],
    [
      'promptSets',

      source.promptSets.map(({ id, name, prompts }) => ({
        key: id,
        name,
        hint: common.prompts({ count: prompts.length }),
      })),
    ],
    [
      'lessons',

      source.lessons.map(({ id, title, steps }) => ({
        key: id,
        name: title,
        hint: m.contents.steps({ count: steps.length }),
      })),
    ],
  ]);

  const uncompared = $derived.by(() => {
    const { exchange, isCollection } = outgoing.front;
    if (isCollection || (exchange?.with.text && exchange.without?.text)) return undefined;
    const { skills } = withOneCopy(demo);
    return (skills.find(({ id }) => id === inHand?.id) ?? skills[0])?.id;
  });

  const hasLogs = $derived(demo.runs.length + demo.comparisons.length + demo.pickExperiments.length > 0);
  const attached = $derived(demo.runs.flatMap(({ events }) => scratchOf(events).map(({ path }) => path)));
</script>

<section class="stack">
  <label class="field">{m.contents.title()}<input bind:value={outgoing.title} /></label>
  <label class="field">
    {m.contents.note()}
    <textarea rows="2" bind:value={outgoing.note} placeholder={m.contents.notePlaceholder()}></textarea>
  </label>
  {#if uncompared}<MissingComparison {outgoing} skill={uncompared} />{/if}
  <div class="field">
    <h3>{m.contents.heading()}</h3>
    {#if inHand && !outgoing.chosen.skills.has(inHand.id)}
      <p class="soft">
        {m.contents.lastChoice()}
        <button class="link" onclick={() => outgoing.startAfresh()}>
          {m.contents.afresh({ skill: inHand.path })}
        </button>
      </p>
    {/if}
    {#each lists as [kind, choices] (kind)}
      {#if choices.length > 0}
        <PickList
          label={m.contents.kinds[kind]()}
          {choices}
          open={kind === 'runs' || kind === 'lessons'}
          chosen={outgoing.chosen[kind]}
          onchange={(keys) => outgoing.choose(kind, keys)}
        />
      {/if}
    {/each}
    {#if source.details.suggestions.length > 0}
      <label class="row">
        <input
          type="checkbox"
          checked={outgoing.suggests}
          onchange={({ currentTarget }) =>
            outgoing.choose('suggestions', new Set(currentTarget.checked ? ['all'] : []))}
        />
        {m.contents.suggestions({ count: source.details.suggestions.length })}
      </label>
    {/if}
  </div>

  <p class="soft small">
    {sentences(
      hasLogs && demo.skills.length < source.skills.length && m.contents.holdsText(),
      source.details.settings.systemPrompt === null ? m.contents.settings() : m.contents.settingsAndPrompt(),
      attached.length > 0 && m.contents.runFiles({ files: series(new Set(attached)) }),
      m.contents.never(),
    )}
  </p>
</section>

<style>
  textarea {
    resize: vertical;
  }
</style>
