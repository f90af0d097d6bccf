// What the page and the command say of an agent's profile.
import { PROFILES, type ProfileId } from '../context/profiles';
import type { Ground, Profile, Unlisted } from '../context/profiles/profile';

const UNLISTED: Record<Exclude<Unlisted['kind'], 'name-taken' | 'other-copy'>, string> = {
  off: 'It is switched off.',
  'no-description': 'It has no description.',
  pinned: 'It is pinned, so it needs no card.',
  'by-flag': 'disable-model-invocation keeps it out of the catalog.',
  'by-paths': 'Its paths field holds the card back until a matching file is touched.',
  command: 'This agent does not list command files.',
  'by-policy': 'agents/openai.yaml keeps it out of the catalog.',
  'long-name': 'This agent does not load a name over 64 characters.',
  'no-name': 'This agent skips a skill with no name. Add a name field.',
  'byte-order-mark':
    'This agent skips a SKILL.md that starts with a byte order mark. Save it as plain UTF-8.',
  'entry-spelling': 'This agent finds only a file named SKILL.md, in these capitals.',
};

const NAME_TAKEN: Record<Ground | 'twin', (by: string) => string> = {
  scope: (by) => `${by} has the same name, and its scope wins under this agent.`,
  command: (by) => `${by} has the same name, and a skill wins over a command.`,
  folder: (by) => `${by} has the same name, and this agent prefers its folder.`,
  path: (by) => `${by} has the same name, and comes first.`,
  twin: (by) => `${by} has the same name, and comes first. Installed in its folders, both would be listed.`,
};

export function unlistedText(reason: Unlisted): string {
  if (reason.kind === 'other-copy') return `This agent reads the copy in ${reason.by}.`;
  return reason.kind === 'name-taken' ? NAME_TAKEN[reason.ground](reason.by) : UNLISTED[reason.kind];
}

const WHOLE = 'Sends every card whole.';
const ADVICE = 'It has no budget. The line at 2% of the window is common advice.';

/** What each does to a catalog, and where the profile is only near the agent. */
export const ABOUT: Record<ProfileId, { catalog: string; approximate: string }> = {
  standard: { catalog: WHOLE, approximate: ADVICE },
  'claude-code': {
    catalog: 'Over its budget, every name stays and whole descriptions go, least-used first.',
    approximate:
      'Which skills are least used depends on a user’s history, so here you set the order. Users report budgets of 6,000, 8,000 and 30,000 characters.',
  },
  codex: {
    catalog: 'Sends names only. With descriptions on, it cuts them evenly to fit its budget.',
    approximate: 'Codex reads files through its shell; here the model has a read_file tool.',
  },
  'gemini-cli': { catalog: WHOLE, approximate: ADVICE },
  opencode: { catalog: WHOLE, approximate: ADVICE },
  copilot: {
    catalog: 'Whole cards until the budget is spent, then 5,000 characters of names, then only a count.',
    approximate:
      'This is with its experimental skill tool on, and the limits are reported by users. With it off, the model reads the file and there is no budget.',
  },
};

const figure = (value: number): string => value.toLocaleString('en');

/** The version that a profile was checked against, and how. */
export function checkedText(id: ProfileId): string {
  const { name, checked }: Profile = PROFILES[id];
  if (checked.ran) return `Checked by running ${name} ${checked.version}.`;
  const READ: Partial<Record<ProfileId, string>> = {
    standard: `Follows the Agent Skills client guide (${checked.version}), which is not a program.`,
    'claude-code': `Claude Code was not run. This follows its docs of ${checked.version}, and its users’ logs.`,
  };
  return (
    READ[id] ?? `${name} was not run. This follows its source (${checked.version}), and its users’ logs.`
  );
}

/** What the real agent sends besides. Null when it was not measured. */
export function ownText({ name, own, limit }: Profile, namesOnly: boolean): string | null {
  if (!own) return null;
  const cards = figure((namesOnly ? own.cardsByName : undefined) ?? own.cards);
  const builtIn =
    own.skills === 1
      ? `Its built-in skill takes ${cards} more.`
      : limit
        ? `Its ${own.skills} built-in skills take ${cards} more, and share the catalog budget.`
        : `Its ${own.skills} built-in skills take ${cards} more.`;
  return `Measured, and not sent here: ${name}’s own prompt and tools take about ${figure(own.promptAndTools)} tokens. ${builtIn}`;
}

export const namesOnlyText = ({ name }: Profile): string =>
  `${name} sends no descriptions: a skill’s name is all that the model sees.`;
