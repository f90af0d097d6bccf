<script lang="ts">
  import m from '#messages/model';
  import { abilitiesOf } from '../../models/abilities';
  import { modelName } from '../kit/author';
  import { useApp } from '../state/app.svelte';

  const { connection } = useApp();
  const info = $derived(connection.model.info);
  const { writesAnswers: isModel, picksAtOnce } = $derived(abilitiesOf(info));
  /** A key that was not remembered is gone after a reload. */
  const waiting = $derived(!isModel && connection.last?.lacksKey ? connection.last : null);
</script>

<button
  class="button"
  data-testid="model-button"
  aria-haspopup="dialog"
  title={waiting ? m.enterKey({ id: waiting.id }) : picksAtOnce ? m.choose() : info.id}
  onclick={() => (connection.open = true)}
>
  <span class={['dot', { connected: isModel }]}></span>
  <span class="visually-hidden">{m.label()}</span>
  <span class="clip">
    {isModel ? modelName(info.id) : picksAtOnce ? m.keywords() : m.meaning()}
  </span>
  {#if waiting}<span class="tag warn">{m.keyNeeded()}</span>{/if}
  <svg width="8" height="5" aria-hidden="true"><path d="M0 0h8L4 5z" fill="currentColor" /></svg>
</button>

<style>
  button {
    flex: 0 1 auto;
    min-width: 0;
    max-width: 18rem;
  }
  .dot,
  svg {
    flex: none;
  }
  .dot {
    width: 0.7rem;
    height: 0.7rem;
    border: 1.5px solid var(--soft);
    border-radius: 50%;
  }
  .connected {
    border-color: var(--talk-text);
    background: var(--talk-text);
  }
</style>
