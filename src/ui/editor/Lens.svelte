<!-- The line above a layer: when its text is sent, and what it costs. -->
<script lang="ts">
  import common from '#messages/common';
  import m from '#messages/editor';
  import { sendsNamesOnly } from '../../context/catalog';
  import { SPEC } from '../../lint/spec';
  import { TOKENIZER } from '../../tokens/counter';
  import { sentences } from '../../messages/format';
  import LayerMark from '../kit/LayerMark.svelte';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';
  import { whenSent } from './when-sent';

  const { open, layer }: { open: OpenFile; layer: 'catalog' | 'body' | 'file' } = $props();
  const { workspace, selection } = useDesk();

  const later = $derived(whenSent(workspace.settings, open.skill, open.facts));
  const [when, cost] = $derived.by((): [string, string?] => {
    const { card, body, files } = open.facts ?? {};
    if (!selection.skill?.enabled) return [m.lens.off()];
    if (layer === 'body') {
      if (body === undefined) return [later.body];
      const say = body > SPEC.bodyTokens ? m.lens.over : common.tokens;
      return [later.body, say({ count: body, advised: SPEC.bodyTokens })];
    }
    if (layer === 'file') {
      const tokens = files?.find(({ path }) => path === open.path)?.tokens;
      return [later.file, typeof tokens === 'number' ? common.tokens({ count: tokens }) : undefined];
    }
    if (later.card) return [later.card];
    if (!card) return [m.lens.card.whole()];
    if (card.fate === 'unlisted') return [sentences(m.lens.unlisted(), card.reason)];
    const sent = common.tokens({ count: card.tokens });
    if (card.fate === 'name-only' && sendsNamesOnly(workspace.settings)) return [m.lens.nameOnly(), sent];
    return [
      m.lens.card[card.fate](),
      card.fate === 'whole' ? sent : m.lens.part({ sent: card.tokens, count: card.asked }),
    ];
  });
</script>

<p class="soft" data-lens={layer}>
  <LayerMark {layer} />
  <span class="clip" title={when}>{when}</span>
  {#if cost}<span title={m.lens.counted({ tokenizer: TOKENIZER })}>· {cost}</span>{/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 2rem;
    padding-right: 1.1rem;
    font: 0.9rem var(--sans);
    white-space: nowrap;
  }
  .clip {
    margin-left: 0.2rem;
  }
</style>
