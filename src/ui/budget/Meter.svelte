<script lang="ts">
  import m from '#messages/budget';

  interface Props {
    kind: 'catalog' | 'window';
    used: number;
    of: number;
    text: string;
    title: string;
    onclick: () => void;
  }
  const { kind, used, of, text, title, onclick }: Props = $props();
</script>

<button class={['row', { over: used > of }]} data-testid="{kind}-meter" {title} {onclick}>
  <span class="soft">{m.meters[kind]()}</span>
  <span class="track" data-tone={kind === 'window' ? 'system' : kind}>
    <i style:width="{Math.min(100, (100 * used) / of)}%"></i>
  </span>
  <span class="figure">{text}</span>
  {#if used > of}<span class="tag bad">{m.meters.over()}</span>{/if}
</button>

<style>
  button {
    white-space: nowrap;
  }
  .track {
    width: 7rem;
    height: 0.46rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    display: block;
    min-width: 2px;
    height: 100%;
    background: var(--fill);
  }
  .over i {
    background: var(--bad);
  }
  @container budget (width < 80rem) {
    .track {
      width: 2.5rem;
    }
  }
</style>
