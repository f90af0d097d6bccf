import { nameOf } from '../../skills/path';
import type { Skill } from '../../skills/skill';
import { oneLine, seal } from '../markup';
import type { CatalogLimit, Draft, Fitted, Profile } from './profile';
import { byCodeUnit, codePoints, locationOf, misspelledEntry, personalLast, wholeFile } from './shapes';

const DESCRIPTION_CODE_POINTS = 1024;
const NAME_CODE_POINTS = 64;

/** Its built-in skills come first and share the budget. These stand-ins, never sent, are as long as they are. */
const BUILT_IN: Draft[] = Object.entries({
  imagegen: 570,
  'openai-docs': 624,
  'skill-creator': 106,
  'skill-installer': 225,
}).map(([name, length]) => ({
  skill: '',
  path: name,
  scope: 'personal',
  name,
  listedAs: name,
  description: 'x'.repeat(length),
}));

const encoder = new TextEncoder();
const bytes = (text: string): number => encoder.encode(text).length;
const cost = (size: number): number => Math.ceil(size / 4);

const entry = (name: string, description: string, listedAs = name): string =>
  seal(
    oneLine(`- ${listedAs}:`) +
      (description && ` ${oneLine(description)}`) +
      oneLine(` (file: ${locationOf(name)})`),
  ) + '\n';

/** A line is costed with the path that Codex would write in it, which is not the one that we send. */
const lineBytes = (text: string, { name, path }: Draft): number =>
  bytes(text) - bytes(locationOf(name)) + bytes(`r1/${nameOf(path)}/SKILL.md`);

const size = (text: string, draft: Draft): number => (text ? cost(lineBytes(text, draft)) : 0);

type Line = Draft & Fitted;

const total = (lines: readonly Line[]): number => lines.reduce((sum, line) => sum + size(line.text, line), 0);

const withDescription = (draft: Draft, description: string): Line => ({
  ...draft,
  description,
  text: entry(draft.name, description, draft.listedAs),
});

function capped(description: string): string {
  const points = description.length > DESCRIPTION_CODE_POINTS ? codePoints(description) : [];
  if (points.length <= DESCRIPTION_CODE_POINTS) return description;
  return `${points.slice(0, DESCRIPTION_CODE_POINTS - 3).join('')}...`;
}

/** Hands out `spare` one code point a skill a pass, which is why descriptions end mid-word. */
function shareOut(drafts: readonly Draft[], spare: number): Line[] {
  const shares = drafts.map((draft) => ({
    draft,
    points: codePoints(seal(draft.description)),
    taken: 0,
    size: lineBytes(entry(draft.name, '', draft.listedAs), draft),
  }));
  for (let growing = shares; growing.length > 0;) {
    growing = growing.filter((share) => {
      const point = share.points[share.taken];
      if (point === undefined) return false;
      // The first code point brings the space that parts it from the path.
      const grown = share.size + bytes(point) + (share.taken === 0 ? 1 : 0);
      const price = cost(grown) - cost(share.size);
      if (price > spare) return false;
      spare -= price;
      share.size = grown;
      share.taken++;
      return true;
    });
  }
  return shares.map(({ draft, points, taken }) => withDescription(draft, points.slice(0, taken).join('')));
}

function fitLines(whole: readonly Line[], limit: number): readonly Line[] {
  if (total(whole) <= limit) return whole;
  const bare = whole.map((draft) => withDescription(draft, ''));
  if (total(bare) <= limit) return shareOut(whole, limit - total(bare));
  let spare = limit;
  return bare.map((line) => {
    if (size(line.text, line) > spare) return { ...line, text: '' };
    spare -= size(line.text, line);
    return line;
  });
}

const fit: CatalogLimit['fit'] = (drafts, limit, { namesOnly }) => {
  const whole = [...BUILT_IN, ...drafts].map((draft) =>
    withDescription(draft, namesOnly ? '' : capped(draft.description)),
  );
  const lines = fitLines(whole, limit);
  const ownOf = (all: readonly Line[]): number => total(all.slice(0, BUILT_IN.length));
  return { fitted: lines.slice(BUILT_IN.length), own: { asked: ownOf(whole), sent: ownOf(lines) } };
};

function startsWithMark({ files, entry }: Skill): boolean {
  const start = files.find(({ path }) => path === entry)?.bytes.subarray(0, 3);
  return /^(239,187,191|255,254|254,255)/.test(start?.join() ?? '');
}

export const codex: Profile = {
  name: 'Codex',
  checked: { version: '0.177.3', ran: true },
  own: { promptAndTools: 8000, skills: BUILT_IN.length, cards: 380, cardsByName: 70 },
  place: 'developer',
  namesOnly: { unless: 'features.omit_skill_descriptions=false' },
  order: (a, b) => personalLast(a, b) || byCodeUnit(a.listedAs, b.listedAs) || byCodeUnit(a.path, b.path),
  describe: (_skill, description) => oneLine(description),
  hides: (skill) => {
    const { name, implicitlyInvocable } = skill;
    if (startsWithMark(skill)) return 'byte-order-mark';
    if (codePoints(name).length > NAME_CODE_POINTS) return 'long-name';
    return implicitlyInvocable ? misspelledEntry(skill) : 'by-policy';
  },
  entry,
  frame: (instruction, entries) =>
    `<skills_instructions>\n${instruction}\n\n${entries}</skills_instructions>\n`,
  limit: {
    unit: 'bytes ÷ 4',
    limit: (window) => Math.max(1, Math.floor((window * 2) / 100)),
    size,
    fit,
  },
  deliver: (skill) => ({ text: wholeFile(skill) }),
  files: 'by-path',
};
