// What a skill depends on, and whether a run here would have it.
import { buildCatalog } from '../context/catalog';
import type { Agent } from '../context/settings';
import { importsOf } from '../sandbox/modules';
import type { JsonObject } from '../skills/json';
import { namedSkills, namesOf } from '../skills/named-skills';
import type { Skill } from '../skills/skill';

export type Need = { name: string } & (
  | { kind: 'skill'; state: 'met' | 'absent' | 'off' | 'unlisted'; skill?: string }
  | { kind: 'tool' | 'import'; state: 'met' | 'absent' }
  | { kind: 'compatibility'; state: 'met' | 'other-agent' | 'unknown' }
  | { kind: 'version'; state: 'stated' }
);

function skillNeeds(skill: Skill, agent: Agent, all: readonly Skill[]): Need[] {
  const listed = new Set(buildCatalog(agent).cards.flatMap(({ skill, text }) => (text ? skill : [])));
  const enabled = new Set(agent.skills.map(({ id }) => id));
  const reach = ({ id }: Skill): number =>
    Number(enabled.has(id)) + Number(listed.has(id) || agent.settings.pinned.includes(id));
  // Of several with one name, the one that the model can best reach comes last, and stays.
  const byName = new Map(
    all.toSorted((a, b) => reach(a) - reach(b)).flatMap((each) => namesOf(each).map((name) => [name, each])),
  );
  return namedSkills(skill, byName).map((name) => {
    const other = byName.get(name);
    if (!other) return { kind: 'skill', name, state: 'absent' };
    const state = !enabled.has(other.id) ? 'off' : reach(other) === 1 ? 'unlisted' : 'met';
    return { kind: 'skill', name, state, skill: other.id };
  });
}

/** Whether a tool of ours stands in for one of `allowed-tools`. */
const isOffered = (tool: string, { settings }: Agent): boolean =>
  /^(Read|Skill)\b|^Bash\((python3?|node)\b/.test(tool) || (/^Write\b/.test(tool) && settings.scratch);

const AGENTS = /claude(?:[ -]code|\.ai)?|codex|gemini|opencode|copilot|cursor/gi;

/** It is free text, so only the agents that it names can be checked. */
function compatibility(name: string, { settings }: Agent): Need {
  const named = (name.match(AGENTS) ?? []).map((agent) => agent.toLowerCase().replace(' ', '-'));
  const open = named.length === 0 || /\b(?:similar|other|any|not|except)\b/i.test(name);
  const ours = named.some((agent) => settings.profile.startsWith(agent));
  return { kind: 'compatibility', name, state: open ? 'unknown' : ours ? 'met' : 'other-agent' };
}

/** `all` is every skill of the workspace, switched on or not. */
export function needsOf(skill: Skill, agent: Agent, all: readonly Skill[]): Need[] {
  const { fields } = skill;
  const version = (fields.metadata as JsonObject | undefined)?.version ?? fields.version;
  const requires = [fields.compatibility].flat().filter((part) => typeof part === 'string' && part.trim());
  const met = (has: boolean): 'met' | 'absent' => (has ? 'met' : 'absent');
  return [
    ...skillNeeds(skill, agent, all),
    ...[...new Set(skill.allowedTools)].map((name): Need => ({
      kind: 'tool',
      name,
      state: met(isOffered(name, agent)),
    })),
    ...importsOf(skill.files).map(({ name, available }): Need => ({
      kind: 'import',
      name,
      state: met(available),
    })),
    ...(requires.length > 0 ? [compatibility(requires.join(', '), agent)] : []),
    ...(typeof version === 'string' && version
      ? [{ kind: 'version', name: version, state: 'stated' } as const]
      : []),
  ];
}
