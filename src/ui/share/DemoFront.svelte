<!-- The open demo's front page. It builds no desk, so it fetches neither the editor nor, given counts, the ranks. -->
<script lang="ts">
  import m from '#messages/visit';
  import { untrack } from 'svelte';
  import { sentences } from '../../messages/format';
  import { asDemo } from '../../workspace/formats/demo';
  import type { Workspace } from '../../workspace/workspace';
  import { download } from '../kit/download';
  import { surveyRequest } from '../state/analysis/mirror';
  import type { Survey } from '../state/analysis/protocol';
  import { WorkerLink } from '../state/analysis/worker-link';
  import { useApp } from '../state/app.svelte';
  import { Patterns } from '../state/compare/patterns.svelte';
  import { messageOf } from '../state/notices.svelte';
  import { archiveOf } from './front/archive';
  import { frontOf } from './front/front';
  import './front/front.css';
  import FrontPage from './front/FrontPage.svelte';

  const { demo: visited }: { demo: Workspace } = $props();
  /** The visitor may have turned to another run inside, or to a new chat. */
  const demo = $derived(asDemo(visited));
  const { notices } = useApp();

  const { match } = new Patterns({ notices });

  let survey: Survey | null = $state.raw(null);

  $effect(() => {
    const request = untrack(() => surveyRequest(demo));
    const link = new WorkerLink(() => undefined);
    link
      .call((analyser) => analyser.survey(request))
      .then(
        (made) => (survey = made),
        (error) => notices.error(sentences(m.notCounted(), messageOf(error))),
      );
    return () => link.close();
  });

  $effect(() => {
    const { title } = document;
    document.title = `${demo.details.name} · Skillpeel`;
    return () => (document.title = title);
  });

  const save = (): void =>
    void archiveOf(demo).then(
      ({ name, bytes }) => download(name, bytes, 'application/zip'),
      (error) => notices.error(sentences(m.notDownloaded(), messageOf(error))),
    );
</script>

<FrontPage front={frontOf(demo, survey, match)} download={save} inside="#playground" />
