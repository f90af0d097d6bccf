// What the page and the command say of an agent's profile.
import type { Unlisted } from '../context/profiles/profile';

const UNLISTED: Record<Exclude<Unlisted['kind'], 'name-taken'>, string> = {
  off: 'It is switched off.',
  'no-description': 'It has no description.',
  pinned: 'It is pinned, so it needs no card.',
  'by-flag': 'disable-model-invocation keeps it out of the catalog.',
  'by-policy': 'agents/openai.yaml keeps it out of the catalog.',
  'long-name': 'This agent does not load a name over 64 characters.',
  'no-name': 'This agent skips a skill with no name. Add a name field.',
  'byte-order-mark':
    'This agent skips a SKILL.md that starts with a byte order mark. Save it as plain UTF-8.',
  'entry-spelling': 'This agent finds only a file named SKILL.md, in these capitals.',
};

export const unlistedText = (reason: Unlisted): string =>
  reason.kind === 'name-taken' ? `${reason.by} has the same name, and comes first.` : UNLISTED[reason.kind];
