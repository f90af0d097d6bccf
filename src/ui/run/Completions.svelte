<!-- The names that can follow a `/`. The prompt box keeps the focus, and its keys work the list. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import m from '#messages/run';
  import { skillsByName } from '../../context/catalog';
  import { isComposing } from '../kit/composing';
  import { useDesk } from '../state/app.svelte';

  const { box, typed }: { box: HTMLElement; typed: string } = $props();
  const { workspace, analysis } = useDesk();
  const MOST = 6;

  const skills = $derived(
    [...skillsByName({ skills: analysis.enabled, settings: workspace.settings })]
      .filter(
        ([name, { userInvocable }]) => userInvocable && name.toLowerCase().includes(typed.toLowerCase()),
      )
      .sort(([a], [b]) => Number(b === typed) - Number(a === typed))
      .slice(0, MOST),
  );
  let highlighted = $derived(skills.length > 0 ? 0 : -1);

  function complete(name: string): void {
    box.focus();
    workspace.update({ draft: `/${name} ` });
  }

  function onkeydown(event: KeyboardEvent): void {
    const [name] = skills[highlighted] ?? skills[0] ?? [];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!name || isComposing(event) || event.shiftKey) return;
    if (move) highlighted = (highlighted + move + skills.length) % skills.length;
    else if (event.key === 'Enter' || event.key === 'Tab') complete(name);
    else return;
    event.preventDefault();
  }

  $effect(() => on(box, 'keydown', onkeydown, { capture: true }));
</script>

{#if skills.length > 0}
  <div role="group" aria-label={m.composer.skills()}>
    {#each skills as [name, { argumentHint }], index (name)}
      <button class="clip" aria-current={index === highlighted} onclick={() => complete(name)}>
        /{name} <span class="soft">{argumentHint}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: auto 0 calc(100% + 0.3rem);
    display: grid;
    padding: 0.3rem;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--panel);
    box-shadow: var(--shadow);
  }
  button {
    padding: 0.35rem 0.6rem;
    border-radius: 6px;
  }
  [aria-current='true'] {
    background: var(--hover);
  }
</style>
