<script lang="ts">
  import type { Chance } from '../../../models/model';
  import { chanceText } from '../../../wording/odds';

  const { chance, tone }: { chance: Chance; tone: 'plain' | 'body' | 'catalog' } = $props();
</script>

<span class="row">
  <i class={[tone, { bound: chance.atMost }]} style:--odds={chance.odds}></i>
  <span class={{ soft: chance.atMost || chance.odds < 0.01 }}>{chanceText(chance)}</span>
</span>

<style>
  .row {
    gap: 0.5rem;
    font-weight: 600;
    white-space: nowrap;
  }
  .soft {
    font-weight: 400;
  }
  i {
    flex: none;
    width: max(2px, var(--odds) * (100% - 5.3rem));
    height: 1.2em;
    border: 1px solid var(--fill);
    border-radius: 3px;
    background: var(--fill);
  }
  .plain {
    --fill: var(--soft);
  }
  .body {
    --fill: var(--l2);
  }
  .catalog {
    --fill: var(--l1);
    height: 0.5em;
  }
  .bound {
    border-style: dashed;
    background: none;
  }
</style>
