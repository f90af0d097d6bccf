<!-- Records to tick, folded under their count. -->
<script lang="ts" module>
  export interface Choice {
    key: string;
    name: string;
    hint: string;
  }
</script>

<script lang="ts">
  import m from '#messages/share-dialog';

  interface Props {
    label: string;
    choices: readonly Choice[];
    chosen: ReadonlySet<string>;
    open: boolean;
    onchange: (chosen: Set<string>) => void;
  }
  const { label, choices, chosen, open, onchange }: Props = $props();

  let unfolded = $derived(open);

  function toggle(key: string): void {
    const next = new Set(chosen);
    if (!next.delete(key)) next.add(key);
    onchange(next);
  }
</script>

<details bind:open={unfolded}>
  <summary>
    {label} <span class="soft">{m.contents.ticked({ count: chosen.size, of: choices.length })}</span>
  </summary>
  {#if unfolded}
    <div class="choices" role="group" aria-label={label}>
      {#if choices.length > 1}
        <p class="row small">
          <button class="link" onclick={() => onchange(new Set(choices.map(({ key }) => key)))}>
            {m.contents.all()}
          </button>
          <button class="link" onclick={() => onchange(new Set())}>{m.contents.none()}</button>
        </p>
      {/if}
      {#each choices as { key, name, hint } (key)}
        <label class="row">
          <input type="checkbox" checked={chosen.has(key)} onchange={() => toggle(key)} />
          <span class="grow clip">{name}</span>
          <span class="hint soft small clip">{hint}</span>
        </label>
      {/each}
    </div>
  {/if}
</details>

<style>
  summary {
    padding-block: 0.2rem;
  }
  .choices {
    max-height: 13rem;
    padding: 0 0.3rem 0.3rem 1rem;
    overflow: auto;
  }
  .row {
    min-height: 24px;
  }
  .link {
    min-width: 24px;
  }
  .hint {
    max-width: 40%;
  }
</style>
