import { proxy } from 'comlink';
import m from '#messages/catalog';
import { series } from '../../messages/format';
import { newPickExperiment, type PickExperiment } from '../../experiments/picks/experiment';
import { heldOut, scorePicks, summarise, type Share } from '../../experiments/picks/score';
import { verdictOn, type Verdict } from '../../experiments/picks/verdict';
import { applyCuts, type Cut } from '../../experiments/shorten/cuts';
import type { Card } from '../../experiments/shorten/draft';
import { rewrite, rewriteRequests, type Request } from '../../experiments/shorten/rewrite';
import type { Job, Shortening } from '../../experiments/shorten/shorten';
import { matcher } from '../../models/matcher';
import type { Model } from '../../models/model';

import { describeUnanswered } from '../../wording/trials';
import { withChosenOn } from '../../workspace/baseline';
import { asImported, withDescription } from '../../workspace/description';

import { awaited } from '../kit/awaited.svelte';
import type { Analysis } from '../state/analysis/analysis.svelte';
import { messageOf, type Notices } from '../state/notices.svelte';
import type { OpenWorkspace } from '../state/open-workspace.svelte';
import type { PromptSets } from '../state/prompt-sets.svelte';
import { releasePrompts } from '../state/release-prompts';
import type { SkillEdits } from '../state/skill-edits.svelte';
import type { Audit } from './audit.svelte';
import { startWorker } from './catalog-worker';
import { KeywordRun } from './keyword-run.svelte';

/** What is on offer for one skill. */
export interface Proposal extends Card {
  cuts: Cut[];
  refused: Cut[];
  /** A model's text, which takes the place of the cuts while it is accepted. */
  rewritten?: { text: string; model: string; accepted: boolean };
}

export const textOf = ({ description, cuts, refused, rewritten }: Proposal): string =>
  rewritten?.accepted
    ? rewritten.text
    : applyCuts(
        description,
        cuts.filter((cut) => !refused.includes(cut)),
      );

interface Uses {
  workspace: OpenWorkspace;
  analysis: Analysis;
  edits: SkillEdits;
  notices: Notices;
  sets: PromptSets;
  audit: Pick<Audit, 'countTokens'>;
}

/** One round of shortening, from the proposals to those that the user keeps. Nothing is changed before `apply`. */
export class Shortener {
  readonly #uses: Uses;
  readonly #job: Omit<Job, 'count'>;
  readonly #ended = new AbortController();
  readonly #worker = startWorker(this.#ended.signal);
  readonly #keywords: KeywordRun;
  readonly #tokens: { readonly value: number[] | null };
  #found: Shortening | null = $state.raw(null);
  #rewriting: AbortController | null = $state.raw(null);
  #asked: readonly Request[] = $state.raw([]);

  /** From 0 to 1. */
  progress: number = $state(0);
  fault: string | null = $state(null);
  proposals: Proposal[] = $state.raw([]);
  /** The skills for which a model's reply held no shorter description. */
  notRewritten: string[] = $state.raw([]);

  readonly #requests: Request[] = $derived.by(() => rewriteRequests(this.#job));
  /** What a model has yet to be asked. */
  readonly requests: Request[] = $derived(this.#requests.filter((request) => !this.#asked.includes(request)));

  readonly accepted: { skill: string; description: string }[] = $derived(
    this.proposals.flatMap((proposal) => {
      const description = textOf(proposal);
      return description === proposal.description ? [] : { skill: proposal.id, description };
    }),
  );

  readonly leftAlone: Shortening['leftAlone'] = $derived(
    this.#found?.leftAlone.filter(({ id }) => !this.proposals.some((proposal) => proposal.id === id)) ?? [],
  );

  /** What the accepted changes do to the catalog's tokens, and to the held-out prompts under keywords. */
  readonly report: { tokens: number[]; right: Share[]; verdict: Verdict } | null = $derived.by(() => {
    const [experiment, tokens] = [this.#keywords.answered, this.#tokens.value];
    if (!experiment || !tokens?.length) return null;
    const results = scorePicks(experiment, new Map());
    const right = [0, 1].map((variant) => summarise(heldOut(results), variant, null).right);
    return { tokens, right, verdict: verdictOn(results, tokens) };
  });

  /** `only` has the ids of the skills to shorten. */
  constructor(uses: Uses, only?: readonly string[]) {
    const { workspace, analysis, sets, audit } = (this.#uses = uses);
    const cards = analysis.enabled.flatMap(({ id, name, description }) => {
      if (description === null || analysis.facts(id)?.card?.fate === 'unlisted') return [];
      const held = workspace.skills.get(id);
      return { id, name, description, imported: (held && asImported(held)?.description) ?? undefined };
    });
    this.#job = { cards, prompts: sets.prompts, only };
    this.#keywords = new KeywordRun(() => this.#plan());
    this.#tokens = awaited(async () =>
      this.#keywords.answered ? audit.countTokens(this.#keywords.answered) : [],
    );
    $effect(() => () => {
      this.#ended.abort();
      this.stopRewriting();
    });
    void this.propose();
  }

  get ready(): boolean {
    return this.#found !== null;
  }

  get chosenOn(): number {
    return this.#found?.chosenOn ?? 0;
  }

  get rewriting(): boolean {
    return this.#rewriting !== null;
  }

  /** `goal` is the share of the descriptions at which cutting stops. A model's rewrites stay. */
  async propose(goal?: number): Promise<void> {
    const onProgress = proxy((done: number) => void (this.progress = done));
    [this.#found, this.progress] = [null, 0];
    try {
      this.#found = await this.#worker((api) => api.shorten({ ...this.#job, goal }, onProgress));
      const held = this.proposals.flatMap((one) => (one.rewritten ? { ...one, cuts: [], refused: [] } : []));
      const byId = new Map<string, Proposal>(held.map((one) => [one.id, one]));
      for (const card of this.#found.shortened)
        byId.set(card.id, { ...byId.get(card.id), ...card, refused: [] });
      this.proposals = [...byId.values()];
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  put(proposal: Proposal): void {
    const at = this.proposals.findIndex(({ id }) => id === proposal.id);
    this.proposals = at < 0 ? [...this.proposals, proposal] : this.proposals.with(at, proposal);
  }

  /** One skill after another. What has come back stays if it is stopped or fails, and is not asked for again. */
  async rewriteWith(model: Model): Promise<void> {
    const { signal } = (this.#rewriting = new AbortController());
    this.fault = null;
    for (const request of this.requests) {
      const answer = await rewrite(request, model, signal);
      if (signal.aborted) break;
      if (!('value' in answer)) {
        this.fault = describeUnanswered(answer);
        break;
      }
      const { card } = request;
      const held = this.proposals.find(({ id }) => id === card.id) ?? { ...card, cuts: [], refused: [] };
      this.#asked = [...this.#asked, request];
      if (answer.value === null) this.notRewritten = [...this.notRewritten, card.name];
      else this.put({ ...held, rewritten: { text: answer.value, model: model.info.id, accepted: true } });
    }
    this.#rewriting = null;
  }

  stopRewriting(): void {
    this.#rewriting?.abort();
  }

  /** One change, which can be undone. */
  apply(): void {
    const { workspace, analysis, edits, notices } = this.#uses;
    const overtaken: string[] = [];
    const swaps = this.proposals.flatMap((proposal) => {
      const { id, name, description } = proposal;
      const [before, text] = [workspace.skills.get(id), textOf(proposal)];
      if (text === description) return [];
      if (before && analysis.skill(id)?.description === description)
        return { before, after: withDescription(before, text) };
      // Another tab has reworded or deleted it.
      overtaken.push(name);
      return [];
    });
    if (overtaken.length > 0) notices.error(m.shorten.overtaken({ names: series(overtaken) }));
    if (swaps.length === 0) return;
    const { baseline } = workspace.details;
    const onundo = (): void => {
      if (workspace.details.baseline === after) workspace.update({ baseline });
      else releasePrompts(workspace);
    };
    const after = withChosenOn(baseline, this.#seen());
    if (edits.change(m.shorten.done({ count: swaps.length }), swaps, { onundo }))
      workspace.update({ baseline: after });
  }

  /** The prompts that the cuts were chosen on. */
  #seen(): string[] {
    const judges = new Set(this.#found?.heldOut.map(({ text }) => text));
    return this.#job.prompts.map(({ text }) => text).filter((text) => !judges.has(text));
  }

  #plan(): PickExperiment | null {
    const { workspace, analysis } = this.#uses;
    if (!this.#found) return null;
    return newPickExperiment({
      kind: 'catalog',
      skills: analysis.enabled,
      challengers: [{ edits: this.accepted, trainedOn: this.#seen() }],
      settings: workspace.settings,
      prompts: this.#job.prompts,
      model: matcher.info,
    });
  }
}
