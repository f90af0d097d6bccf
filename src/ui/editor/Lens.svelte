<!-- The line above a layer: when its text is sent, and what it costs. -->
<script lang="ts">
  import { sendsNamesOnly } from '../../context/catalog';
  import { SPEC } from '../../lint/spec';
  import { TOKENIZER } from '../../tokens/counter';
  import { number, plural } from '../../messages/format';
  import LayerMark from '../kit/LayerMark.svelte';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';
  import { whenSent } from './when-sent';

  const { open, layer }: { open: OpenFile; layer: 'catalog' | 'body' | 'file' } = $props();
  const { workspace, selection } = useDesk();

  const CARD = {
    whole: 'Sent with every request',
    cut: 'Cut to fit the catalog',
    'name-only': 'Only its name fits the catalog',
    dropped: 'Dropped from the catalog',
  };

  const later = $derived(whenSent(workspace.settings, open.skill));
  const [when, cost] = $derived.by((): [string, string?] => {
    const { card, body, files } = open.facts ?? {};
    if (!selection.skill?.enabled) return ['Not sent. The skill is switched off.'];
    if (layer === 'body') {
      if (body === undefined) return [later.body];
      const advice = body > SPEC.bodyTokens ? `, over the advised ${number(SPEC.bodyTokens)}` : '';
      return [later.body, plural(body, 'token') + advice];
    }
    if (layer === 'file') {
      const tokens = files?.find(({ path }) => path === open.path)?.tokens;
      return [later.file, typeof tokens === 'number' ? plural(tokens, 'token') : undefined];
    }
    if (!card) return [CARD.whole];
    if (card.fate === 'unlisted') return [`Not sent. ${card.reason}`];
    if (card.fate === 'name-only' && sendsNamesOnly(workspace.settings))
      return ['This agent sends only the name', plural(card.tokens, 'token')];
    const sent = card.fate === 'whole' ? '' : `${number(card.tokens)} of `;
    return [CARD[card.fate], sent + plural(card.fate === 'whole' ? card.tokens : card.asked, 'token')];
  });
</script>

<p class="soft" data-lens={layer}>
  <LayerMark {layer} />
  <span class="clip" title={when}>{when}</span>
  {#if cost}<span title="Counted with {TOKENIZER}">· {cost}</span>{/if}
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
