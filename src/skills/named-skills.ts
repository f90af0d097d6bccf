// The other skills that a text names.
import { placeName } from './layout';
import type { Skill } from './skill';

/** With a plugin's name, a slash or a dollar before it, or none. */
const NAME = String.raw`[/$]?(?:[a-z][\w-]{0,63}:)?([a-z][a-z\d-]{0,62}[a-z\d])(?![\w/-]|\.\w)`;
const QUOTE = '[`*"\'“”]{0,2}';
const QUOTED = `${QUOTE}${NAME}${QUOTE}`;

const anyOf = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'g');

/** Forms in which a word is surely a skill's name, even if no such skill is known. */
const CALLED_A_SKILL = [
  String.raw`\b(?:[Uu]se|[Ss]ee|[Ii]nvoke|[Ll]oad|[Pp]refer|(?:[Dd]efers?|[Hh]ands? (?:off|over)) to) (?:the )?${QUOTED} skill\b`,
  String.raw`(?:用|见|交给)\s?${QUOTED}\s?(?:技能|skill\b)`,
  String.raw`SUB-SKILL:\W{0,3}Use ${QUOTED}`,
];

const IN_BODY = anyOf(...CALLED_A_SKILL);
const IN_DESCRIPTION = anyOf(
  ...CALLED_A_SKILL,
  String.raw`(?:[,(—] ?see|\bSee also|\b[Dd]efers? to) ${QUOTED}(?=[.,;)]|$| (?:or|and|instead)\b)`,
  String.raw`\b[Uu]se ${QUOTED} instead\b(?! of)`,
  String.raw`(?:[,(—] ?use|改用|请使?用|参见) ?(?=${QUOTE}[a-z\d]+[-:])${QUOTED}(?=[.;)。；，）]|$)`,
);
const MARKED = anyOf(`(?:\`|\\*\\*)${NAME}(?:\`|\\*\\*)`, String.raw`(?<![\w/.-])(?=[a-z\d]+[-:])${NAME}`);

const NOT_NAMES =
  /^(?:this|that|the|an|any|another|other|each|every|one|its?|our|your|right|same|correct|relevant|appropriate|matching|new|current|below|above|docs|details)$/;

const namesIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match.findLast(Boolean) ?? '').filter(
    (name) => !NOT_NAMES.test(name),
  );

export const namesOf = (skill: Skill): string[] => [skill.name, placeName(skill)];

const others = (skill: Skill, names: string[]): string[] =>
  [...new Set(names)].filter((name) => !namesOf(skill).includes(name));

/** Those to which its description sends the model: "For forms, see cro." */
export const deferredTo = (skill: Skill): string[] =>
  others(skill, namesIn(skill.description ?? '', IN_DESCRIPTION));

/** Those that it defers or hands over to, and any of the `known` that its body names. */
export const namedSkills = (skill: Skill, known: { has: (name: string) => boolean }): string[] =>
  others(skill, [
    ...deferredTo(skill),
    ...namesIn(skill.body, IN_BODY),
    ...namesIn(skill.body, MARKED).filter((name) => known.has(name)),
  ]);
