import { scopeOf } from '../skills/layout';
import type { Skill } from '../skills/skill';
import { DISCOVERY, isInstalled, settle, unreadCopies } from './discovery';
import { LOADINGS } from './loading';
import { PROFILES } from './profiles';
import type { Draft, OwnShare, Profile, Unlisted } from './profiles/profile';
import { isPinned, type Agent, type Settings } from './settings';

export interface Card extends Draft {
  fate: 'whole' | 'cut' | 'name-only' | 'dropped';
  /** Its entry as sent, and as it would be with no budget. `description` is as sent, too. */
  text: string;
  askedText: string;
}

export interface Catalog {
  cards: Card[];
  /** Why a skill has no card, by its id. */
  reasons: Map<string, Unlisted>;
  /** Empty when there are no cards. */
  text: string;
  /** What the agent's built-in skills take of its budget. They are not sent here. */
  own?: OwnShare;
}

/** Whether a skill's name is all that the model sees of it. A router, or a list of tools, gets descriptions. */
export const sendsNamesOnly = ({ profile, loading, descriptions }: Settings): boolean =>
  PROFILES[profile].namesOnly !== undefined && LOADINGS[loading].catalog && !descriptions;

/** What the profile's agent calls the skill. */
export const nameIn = (profile: Profile, skill: Skill): string => profile.nameOf?.(skill) ?? skill.name;

/** What the agent makes of a description for the skill's card, before any budget. */
export function descriptionIn(settings: Settings, skill: Skill, description: string): string {
  const { describe }: Profile = PROFILES[settings.profile];
  return sendsNamesOnly(settings) ? '' : (describe?.(skill, description) ?? description);
}

/** Who has each name that the agent knows, and why each other skill has none. A listed twin gets `name~2`. */
function settleNames({ skills, settings }: Pick<Agent, 'skills' | 'settings'>): {
  named: Map<string, Skill>;
  reasons: Map<string, Unlisted>;
} {
  const [profile, discovery] = [PROFILES[settings.profile], DISCOVERY[settings.profile]];
  const unread = unreadCopies(discovery, skills);
  const named = new Map<string, Skill>();
  const reasons = new Map<string, Unlisted>();
  const contenders: [string, Skill][] = [];
  for (const skill of skills) {
    const read = unread.get(skill);
    if (read && discovery.byChance && isInstalled(discovery, skill))
      reasons.set(skill.id, { kind: 'name-taken', by: read.path, ground: 'chance' });
    else if (read) reasons.set(skill.id, { kind: 'other-copy', by: read.path });
    else if (skill.command && !discovery.plugins) reasons.set(skill.id, { kind: 'command' });
    else if (skill.description === null) reasons.set(skill.id, { kind: 'no-description' });
    else contenders.push([nameIn(profile, skill), skill]);
  }
  for (const [name, skill] of contenders) {
    const holder = named.get(name);
    named.set(name, holder ? settle(discovery, holder, skill).winner : skill);
  }
  for (const [name, skill] of contenders) {
    const holder = named.get(name) ?? skill;
    if (holder === skill) continue;
    if (discovery.listsTwins && isInstalled(discovery, skill)) {
      let count = 2;
      while (named.has(`${name}~${count}`)) count++;
      named.set(`${name}~${count}`, skill);
      continue;
    }
    const ground = discovery.listsTwins
      ? 'twin'
      : discovery.byChance
        ? 'chance'
        : settle(discovery, holder, skill).by;
    reasons.set(skill.id, { kind: 'name-taken', by: holder.path, ground });
  }
  return { named, reasons };
}

/** The usable skills by the name that the agent knows. */
export const skillsByName = (agent: Pick<Agent, 'skills' | 'settings'>): Map<string, Skill> =>
  settleNames(agent).named;

/** In the profile's own unit; for an agent with no budget, the advised 2% of the window, in tokens. */
export function catalogBudget({ settings, window }: Pick<Agent, 'settings' | 'window'>): number {
  return (
    settings.catalogBudget ?? PROFILES[settings.profile].limit?.limit(window) ?? Math.floor(window * 0.02)
  );
}

function inOrder(drafts: Draft[], reasons: Map<string, Unlisted>, { skills, settings }: Agent): Draft[] {
  const { order, keepsFirstPlace }: Profile = PROFILES[settings.profile];
  if (!order) return drafts;
  const places = new Map(drafts.map((draft) => [draft.path, draft]));
  for (const skill of keepsFirstPlace ? skills : []) {
    const reason = reasons.get(skill.id);
    if (!reason || !('by' in reason) || !isInstalled(DISCOVERY[settings.profile], skill)) continue;
    const place = places.get(reason.by);
    const rival = place && { ...place, path: skill.path, scope: scopeOf(skill) };
    if (rival && order(rival, place) < 0) places.set(reason.by, rival);
  }
  return drafts.sort((a, b) => order(places.get(a.path) ?? a, places.get(b.path) ?? b));
}

function draftCards(agent: Agent): { drafts: Draft[]; reasons: Map<string, Unlisted> } {
  const profile: Profile = PROFILES[agent.settings.profile];
  const { named, reasons } = settleNames(agent);
  const names = new Map([...named].map(([name, skill]) => [skill, name]));
  const drafts: Draft[] = [];
  for (const skill of agent.skills) {
    const { id, path, description } = skill;
    const name = names.get(skill);
    if (description === null || name === undefined) continue;
    const hidden = profile.hides?.(skill);
    if (isPinned(agent.settings, id)) reasons.set(id, { kind: 'pinned' });
    else if (hidden) reasons.set(id, { kind: hidden });
    else {
      drafts.push({
        skill: id,
        path,
        scope: scopeOf(skill),
        name,
        listedAs: nameIn(profile, skill),
        description: descriptionIn(agent.settings, skill, description),
      });
    }
  }
  return { drafts: inOrder(drafts, reasons, agent), reasons };
}

function instructionFor({ settings }: Agent): string {
  if (LOADINGS[settings.loading].picker !== 'model') return 'These skills are installed.';
  const { loader }: Profile = PROFILES[settings.profile];
  const load = loader ? `call ${loader.tool} with its name` : 'read its file';
  const clue = sendsNamesOnly(settings) ? 'a name' : 'a description';
  return settings.instruction === 'eager'
    ? `These skills hold instructions for particular tasks. If there is even a 1% chance that one applies, you must ${load} before you answer.`
    : `These skills hold instructions for particular tasks. When a task matches ${clue}, ${load} and follow it. Otherwise answer directly.`;
}

function fateOf(draft: Draft, description: string, text: string): Card['fate'] {
  if (text === '') return 'dropped';
  if (description === '') return 'name-only';
  return description === draft.description ? 'whole' : 'cut';
}

export function buildCatalog(agent: Agent): Catalog {
  const { settings } = agent;
  const profile: Profile = PROFILES[settings.profile];
  const { drafts, reasons } = draftCards(agent);
  // A budget limits a catalog that is sent. A router, or a list of tools, gets the descriptions whole.
  const limit = LOADINGS[settings.loading].catalog ? profile.limit : undefined;
  const how = { mostUsed: settings.mostUsed, namesOnly: sendsNamesOnly(settings) };
  const { fitted = [], tail = '', own } = limit?.fit(drafts, catalogBudget(agent), how) ?? {};
  const cards = drafts.map((draft, index): Card => {
    const askedText = profile.entry(draft.name, draft.description, draft.listedAs);
    const { description, text } = fitted[index] ?? { description: draft.description, text: askedText };
    return { ...draft, description, text, askedText, fate: fateOf(draft, description, text) };
  });
  const entries = cards.map(({ text }) => text).join('') + tail;
  return {
    cards,
    reasons,
    text: entries && profile.frame(instructionFor(agent), entries),
    own: cards.length > 0 ? own : undefined,
  };
}
