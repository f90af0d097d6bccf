import m from '#messages/findings';
import { setField } from '../../skills/set-field';
import { folderName } from '../../skills/skill';
import { difference } from '../difference';
import { editFix, type Fix } from '../fix';
import type { Entry, SkillRule } from '../rule';
import { SPEC } from '../spec';

const codePoints = (text: string): number => [...text].length;

/** Several times what is advised. */
const HEAVY_CARD = 3 * SPEC.cardTokens;

/** What is wrong with a name, in a sentence. Null when it is valid. */
function nameFault(written: string): string | null {
  const name = written.normalize('NFKC');
  let found = 0;
  const place = (isSo: boolean): string => (!isSo ? 'no' : found++ === 0 ? 'first' : 'later');
  const faults = {
    long: place(codePoints(name) > SPEC.name),
    capitals: place(name !== name.toLowerCase()),
    symbols: place(/[^\p{L}\p{M}\p{N}-]/u.test(name)),
    edge: place(/^-|-$/.test(name)),
    doubled: place(name.includes('--')),
  };
  return found > 0 ? m.card.badName({ ...faults, limit: SPEC.name }) : null;
}

function writtenName({ field, frontmatter }: Entry): string | null {
  const value = field('name')?.value;
  return (frontmatter.block?.closed && typeof value === 'string' && value.trim()) || null;
}

/** Certain only when the folder's name is itself a valid name. */
function matchFolder({ entry, text }: Entry, folder: string): Fix | undefined {
  if (nameFault(folder)) return undefined;
  return editFix(m.fix.name({ name: folder }), entry, difference(text, setField(text, 'name', folder)));
}

export const CARD_RULES: SkillRule[] = [
  {
    id: 'missing-description',
    severity: 'error',
    *check({ skill, frontmatter, field }) {
      if (!frontmatter.block?.closed || skill.description !== null) return;
      const at = field('description')?.keySpan;
      yield { at, message: at ? m.card.emptyDescription() : m.card.noDescription() };
    },
  },
  {
    id: 'description-too-long',
    severity: 'error',
    *check({ skill, field }) {
      const length = codePoints(skill.description ?? '');
      if (length <= SPEC.description) return;
      const message = m.card.longDescription({ length, limit: SPEC.description });
      yield { at: field('description')?.keySpan, message };
    },
  },
  {
    id: 'missing-name',
    severity: 'error',
    *check(input) {
      if (!input.frontmatter.block?.closed || writtenName(input) !== null) return;
      const fix = matchFolder(input, folderName(input.skill));
      yield { at: input.field('name')?.keySpan, message: m.card.noName(), fix };
    },
  },
  {
    id: 'name-format',
    severity: 'error',
    *check(input) {
      const message = nameFault(writtenName(input) ?? '');
      if (!message) return;
      const fix = matchFolder(input, folderName(input.skill));
      yield { at: input.field('name')?.valueSpan, message, fix };
    },
  },
  {
    id: 'name-folder-mismatch',
    severity: 'warning',
    *check(input) {
      const [name, folder] = [writtenName(input), folderName(input.skill)];
      if (name === null || input.skill.loose || name.normalize('NFKC') === folder.normalize('NFKC')) return;
      const message = m.card.otherFolder({ name: name.slice(0, 80), folder });
      yield { at: input.field('name')?.valueSpan, message, fix: matchFolder(input, folder) };
    },
  },
  {
    id: 'markup-in-description',
    severity: 'warning',
    *check({ skill, field }) {
      const [markup] = /<[^<>\n]{1,40}>|[<>]/.exec(skill.description ?? '') ?? [];
      if (markup) yield { at: field('description')?.keySpan, message: m.card.markup({ markup }) };
    },
  },
  {
    id: 'compatibility-too-long',
    severity: 'warning',
    *check({ field }) {
      const { value, keySpan: at } = field('compatibility') ?? {};
      const length = typeof value === 'string' ? codePoints(value.trim()) : 0;
      if (length > SPEC.compatibility)
        yield { at, message: m.card.longCompatibility({ length, limit: SPEC.compatibility }) };
    },
  },
  {
    id: 'heavy-card',
    severity: 'hint',
    *check({ skill, field, count }) {
      const tokens = count(skill.name) + count(skill.description ?? '');
      if (tokens < HEAVY_CARD) return;
      const message = m.card.heavy({ tokens, advised: SPEC.cardTokens });
      yield { at: field('description')?.keySpan, message };
    },
  },
];
