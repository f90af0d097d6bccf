import { DISCOVERY, unreadCopies } from '../../context/discovery';
import {
  latestCheck,
  newPickExperiment,
  variantsOf,
  type PickExperiment,
} from '../../experiments/picks/experiment';
import { catalogTokens } from '../../experiments/picks/plan';
import { namesOf, relabelled } from '../../experiments/picks/naming';
import {
  comparable,
  scorePicks,
  tallySkills,
  type PromptResult,
  type SkillTally,
} from '../../experiments/picks/score';
import {
  hiddenIn,
  listingOf,
  listingsIn,
  same,
  variantBetween,
  type Listing,
  type Variant,
} from '../../experiments/picks/variant';
import { verdictOf, verdictOn, type Contrast, type Verdict } from '../../experiments/picks/verdict';
import { matcher } from '../../models/matcher';
import type { ModelInfo } from '../../models/model';
import { folderName, type Skill } from '../../skills/skill';
import { deletedPaths } from '../../workspace/baseline';
import { asImported } from '../../workspace/description';
import { newToFolder } from '../../workspace/disk/changes';
import { awaited } from '../kit/awaited.svelte';
import type { Analysis } from '../state/analysis/analysis.svelte';
import type { OpenWorkspace } from '../state/open-workspace.svelte';
import type { PromptSets } from '../state/prompt-sets.svelte';
import type { Route } from '../state/route.svelte';
import type { Runner } from '../state/runner.svelte';
import { KeywordRun } from './keyword-run.svelte';
import { namesToday, renamedIn } from './renames';
import { NO_TALLY, type Row } from './rows';

interface Uses {
  workspace: OpenWorkspace;
  analysis: Analysis;
  route: Route;
  sets: PromptSets;
  runner: Runner<PickExperiment>;
}

/** The settings that decide what is sent as the catalog, and with it. */
const SHAPING = [
  'profile',
  'systemPrompt',
  'descriptions',
  'instruction',
  'window',
  'catalogBudget',
  'mostUsed',
] as const;

/** The whole catalog as an experiment: A is the import or the user's mark, and B is the catalog as it stands. */
export class Audit {
  readonly #uses: Uses;
  readonly #keywords: KeywordRun;
  readonly #tokens: { readonly value: number[] | null };

  /** Whose picks are shown. Null until the user asks, or has changed something. */
  picker: 'keywords' | 'model' | null = $state(null);

  readonly #baseline = $derived.by(() => this.#uses.workspace.details.baseline);

  /** The skills that are switched on, as they were in A. One that came after the mark, or that a patch would add, is not. */
  readonly before: Skill[] = $derived.by(() => {
    const { workspace, analysis } = this.#uses;
    const { mark } = this.#baseline;
    const marked = new Map(mark?.cards.map((card) => [card.id, card]));
    const added = newToFolder(workspace.skills.all);
    return analysis.enabled.flatMap((skill) => {
      const held = workspace.skills.get(skill.id);
      if (!held || !(mark ? marked.has(skill.id) : (held.origin && !added.has(held)) || held.sample))
        return [];
      const card = marked.get(skill.id) ?? asImported(held);
      return card ? { ...skill, ...card, path: card.name === skill.name ? skill.path : card.path } : skill;
    });
  });

  /** The names of the skills that are on disk, and in neither A nor B. */
  readonly deleted: string[] = $derived.by(() => {
    const gone = deletedPaths(this.#baseline, this.#uses.workspace.skills.all);
    return [...new Set(gone.map((path) => folderName({ path })))];
  });
  /** Those that the mark had, and that are now neither here nor on disk. */
  readonly gone: string[] = $derived.by(() => {
    const { mark, deleted = [] } = this.#baseline;
    const known = new Set([...this.#uses.workspace.skills.all, ...deleted].map(({ id }) => id));
    return [...new Set(mark?.cards.filter(({ id }) => !known.has(id)).map(folderName))];
  });
  readonly off: string[] = $derived.by(() => {
    const off = this.#uses.workspace.skills.all.filter(({ enabled, sample }) => !sample && !enabled);
    return [...new Set(off.map(folderName))];
  });

  /** The skills that are switched on, without the copies that this agent passes over. */
  readonly skills: Skill[] = $derived.by(() => {
    const { workspace, analysis } = this.#uses;
    const unread = unreadCopies(DISCOVERY[workspace.settings.profile], analysis.enabled);
    return analysis.enabled.filter((skill) => !unread.has(skill));
  });

  /** Null while no card differs. With nothing in A, there is nothing to compare. */
  readonly variant: Variant | null = $derived.by(() => {
    const { workspace, analysis } = this.#uses;
    const variant = variantBetween(this.before, analysis.enabled, workspace.settings);
    const differs = this.before.length > 0 && variant.put?.length;
    return differs ? { ...variant, trainedOn: (this.#baseline.mark ?? this.#baseline).chosenOn } : null;
  });

  /** The latest check with a model. */
  readonly modelRun: PickExperiment | undefined = $derived.by(() =>
    latestCheck(this.#uses.workspace.pickExperiments.all),
  );

  /** What the figures come from. A model's picks are scored by the labels as they are now. */
  readonly shown: PickExperiment | null = $derived.by(() => {
    if (this.picker !== 'model' || !this.modelRun) return this.#keywords.answered;
    const { analysis, sets } = this.#uses;
    // A skill may have been renamed since the check, and its labels with it.
    const then = namesOf(this.modelRun);
    const names = new Map(analysis.enabled.map(({ id, name }) => [name, then.get(id) ?? name]));
    const now = new Map(sets.prompts.map((prompt) => [prompt.text, relabelled(prompt, names)]));
    return { ...this.modelRun, cases: this.modelRun.cases.map((prompt) => now.get(prompt.text) ?? prompt) };
  });

  readonly byModel: boolean = $derived.by(() => this.picker === 'model' && this.modelRun !== undefined);

  /** A card, or how the agent sends it, has changed since the model saw it, or A is no longer the catalog that it compared with. */
  readonly outdated: boolean = $derived.by(() => {
    const { workspace, analysis } = this.#uses;
    const last = this.byModel && this.shown?.arms.at(-1);
    if (!last || !this.shown) return false;
    const differs = (listings: readonly Listing[], skills: readonly Skill[]): boolean => {
      const seen = new Map(listings.map((listing) => [listing.id, listing]));
      const isSeen = (skill: Skill): boolean =>
        same(listingOf(skill, workspace.settings), seen.get(skill.id));
      return seen.size !== skills.length || !skills.every(isSeen);
    };
    const { listings, settings } = this.shown;
    if (SHAPING.some((key) => !same(settings[key], workspace.settings[key]))) return true;
    const compares = this.variant !== null && this.now > 0;
    return (
      differs(listingsIn(listings, last), analysis.enabled) || (compares && differs(listings, this.before))
    );
  });

  /** How many of the prompts that the model was asked are not in the selected set. */
  readonly leftSet: number = $derived.by(() => {
    const { sets } = this.#uses;
    if (!this.byModel || !this.shown || sets.busy) return 0;
    const held = new Set(sets.prompts.map(({ text }) => text));
    return this.shown.cases.filter(({ text }) => !held.has(text)).length;
  });

  readonly #names = $derived.by(() => (this.shown ? namesOf(this.shown) : new Map<string, string>()));
  readonly #today = $derived(namesToday(this.#names, this.skills));

  readonly results: PromptResult[] = $derived.by(() =>
    this.shown ? renamedIn(scorePicks(this.shown, this.#uses.runner.cells), this.#today) : [],
  );

  /** The index of the catalog as it stands, among the variants. */
  readonly now: number = $derived.by(() => (this.shown ? variantsOf(this.shown).length - 1 : 0));

  readonly #tallies = $derived.by(() =>
    Array.from({ length: this.now + 1 }, (_, variant) => tallySkills(this.results, variant)),
  );

  readonly rows: Row[] = $derived.by(() =>
    this.skills.map(({ id, name, description }) => {
      const card = this.#uses.analysis.facts(id)?.card;
      const tally = this.tallyOf(id, this.now);
      return {
        id,
        name,
        description: description ?? '',
        tokens: card?.tokens ?? 0,
        unlisted: card?.reason,
        tally,
      };
    }),
  );

  /** The tokens of A's catalog and of B's. */
  readonly tokens: number[] = $derived.by(() => this.#tokens.value ?? []);

  readonly verdict: Verdict | null = $derived.by(
    () => this.shown && verdictOf(this.shown, this.results, this.tokens),
  );

  readonly compared: PromptResult[] = $derived(comparable(this.results));

  /** B against A on every prompt that is compared, those that may not judge included. */
  readonly overall: Contrast | undefined = $derived.by(() => {
    const all = this.compared.map((result) => ({ ...result, seen: false }));
    return this.verdict ? verdictOn(all, this.tokens).contrasts[0] : undefined;
  });

  constructor(uses: Uses) {
    this.#uses = uses;
    const { route, sets, analysis } = uses;
    this.#keywords = new KeywordRun(() =>
      route.view === 'catalog' && this.picker && !sets.busy ? this.plan(matcher.info) : null,
    );
    this.#tokens = awaited(async () => (this.shown && this.now > 0 ? this.countTokens(this.shown) : []));
    $effect(() => {
      if (route.view === 'catalog' && analysis.enabled.length > 0 && this.variant) this.picker ??= 'keywords';
    });
  }

  /** The figures do not yet show the latest edit. */
  get pending(): boolean {
    return this.#uses.analysis.pending || this.#keywords.running;
  }

  get fault(): string | null {
    return this.#keywords.fault;
  }

  /** When the user marked A, as an ISO 8601 time. */
  get markedAt(): string | undefined {
    return this.#baseline.mark?.at;
  }

  tallyOf(id: string, variant: number): SkillTally | undefined {
    const name = this.nameOf(id);
    return name === undefined || this.results.length === 0
      ? undefined
      : (this.#tallies[variant]?.get(name) ?? NO_TALLY);
  }

  /** What the results call a skill, which is the name that it had only where today's would be ambiguous. */
  nameOf(id: string): string | undefined {
    const name = this.#names.get(id);
    return name && (this.#today.get(name) ?? name);
  }

  /** The label gets the name that the picked skill has today. */
  markRight(text: string, picked: string | null): void {
    const skill = this.skills.find(({ id }) => this.nameOf(id) === picked);
    this.#uses.sets.markRight(text, skill?.name ?? picked);
  }

  /** The words that won each prompt for its pick. A model does not say. */
  async winningWords(results: readonly PromptResult[]): Promise<Map<string, string[]> | undefined> {
    return this.byModel ? undefined : this.#keywords.winningWords(results.map(({ prompt }) => prompt.text));
  }

  plan(model: ModelInfo, repeats = 1): PickExperiment {
    const { workspace, analysis, sets } = this.#uses;
    const { variant } = this;
    return newPickExperiment({
      kind: 'catalog',
      skills: variant ? this.before : analysis.enabled,
      challengers: variant ? [variant] : [],
      settings: workspace.settings,
      prompts: sets.prompts,
      model,
      repeats,
      // Keywords keep no answers, and must not run again whenever a trial is saved.
      earlier: model === matcher.info ? [] : workspace.pickExperiments.all,
    });
  }

  countTokens(experiment: PickExperiment): Promise<number[]> {
    return catalogTokens(experiment, async (texts) => {
      const tallies = await this.#uses.analysis.ask((analyser) => analyser.tally(texts));
      return tallies.map(({ tokens }) => tokens);
    });
  }

  checkWithKeywords(): void {
    this.#uses.sets.accept();
    this.picker = 'keywords';
  }

  checkWithModel(experiment: PickExperiment): Promise<void> {
    this.#uses.sets.accept();
    this.picker = 'model';
    return this.#uses.runner.run(experiment);
  }

  /** The catalog as it stands becomes A. */
  mark(): void {
    const { workspace, analysis } = this.#uses;
    const cards = analysis.skills.map((skill) => {
      const { id, path, name, description, whenToUse } = skill;
      return { id, path, name, description, whenToUse, hiddenIn: hiddenIn(skill) };
    });
    workspace.update({
      baseline: { ...this.#baseline, mark: { at: new Date().toISOString(), cards, chosenOn: [] } },
    });
  }

  unmark(): void {
    this.#uses.workspace.update({ baseline: { ...this.#baseline, mark: null } });
  }
}
