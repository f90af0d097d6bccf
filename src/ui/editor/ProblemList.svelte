<script lang="ts">
  import m from '#messages/editor';
  import { useDesk } from '../state/app.svelte';
  import type { OpenFile } from './open-file.svelte';
  import { SEVERITY_TONES } from './severity-tones';

  const { open }: { open: OpenFile } = $props();
  const { selection } = useDesk();
</script>

{#if open.findings.length === 0}
  <p class="note soft">{open.unchecked ?? m.problems.none()}</p>
{/if}
<ul>
  {#each open.findings as { rule, severity, message, why, file, line, fix, otherFix }, index (index)}
    <li class="row wrap" data-rule={rule}>
      <div class="grow">
        <button onclick={() => selection.open(open.skill, file, line)}>
          <span class="tag {SEVERITY_TONES[severity]}">{m.problems.severity[severity]()}</span>
          {message}
          <span class="link small">
            {file === open.path ? m.problems.line({ line: String(line) }) : `${file}:${line}`}
          </span>
        </button>
        <!-- Findings of one rule stand together, and share their reason. -->
        {#if open.findings[index + 1]?.rule !== rule}<p class="soft small">{why} <code>{rule}</code></p>{/if}
      </div>
      {#each [fix, otherFix].filter((offer) => offer !== undefined) as offer (offer.title)}
        <button class="button" onclick={() => open.mend(offer)}>
          <span class="clip">{offer.title}</span>
        </button>
      {/each}
    </li>
  {/each}
</ul>

<style>
  .grow {
    flex-basis: 18rem;
  }
  p:not(.note) {
    margin-top: 0.2rem;
  }
  code {
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .link {
    display: inline-block;
  }
  .button {
    max-width: 100%;
  }
</style>
