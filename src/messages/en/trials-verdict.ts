import { messages } from '../messages.ts';

export default messages({
  fraction: '{count} of {of, number}',
  variant: {
    eager: '{letter}, 1% rule',
    neutral: '{letter}, neutral',
  },
  keywordMatcher: 'Keyword matcher, not a language model',
  meaningMatcher: 'Meaning matcher ({id}), not a language model',
  outcome: {
    expected: 'as expected',
    wrong: 'wrong skill',
    missed: 'missed',
    failed: 'request failed',
  },
  kind: {
    descriptions: {
      title: 'Descriptions',
      summary: 'Is another wording picked more reliably?',
    },
    catalog: {
      title: 'Who takes whose prompts',
      summary: 'Runs the workspace as it stands, and shows where each skill’s prompts go.',
    },
    growth: {
      title: 'As the catalog grows',
      summary: 'Lists the expected skill among more and more of the workspace’s others.',
    },
    instruction: {
      title: 'Neutral against the 1% rule',
      summary:
        'Tells the model to load a skill on even a 1% chance that it applies, which trades misses for false triggers.',
    },
  },
  descriptionsOf: 'Descriptions of {name}',
  tookIt: '{names} took it',
  noSkill: 'no skill',
  notSkill: 'not {name}',
  nonePicked: 'no skill',
  headline: {
    none: 'No verdict',
    close: 'Too close to call',
    worseFor: 'Worse for {name}{others, plural, =0 {} one { and # other skill} other { and # other skills}}',
    noWorse: 'No worse',
    noShorter: 'No worse, and no shorter',
    shorter: 'Shorter, and no worse',
    theseShorter: '{letters} {count, plural, one {is} other {are}} shorter, and no worse',
    betterThanA: '{letters} {count, plural, one {is} other {are}} better than A',
    better: '{letter} is better',
  },
  changes: {
    tooFew:
      'With {letter}, only {pairs, number} of {planned, plural, one {# pair} other {# pairs}} succeeded: too few to judge.',
    none: 'With {letter}, no prompt changed.',
    some: 'With {letter}, {gained, plural, =0 {no prompt} one {# prompt} other {# prompts}} improved and {lost, plural, =0 {none} other {#}} got worse.',
  },
  accuracy: {
    same: 'Accuracy is the same here; the true change is likely between {low} and {high} points.',
    up: 'Accuracy is up {size, plural, one {# point} other {# points}}; the true change is likely between {low} and {high}.',
    down: 'Accuracy is down {size, plural, one {# point} other {# points}}; the true change is likely between {low} and {high}.',
  },
  savesNothing: 'It saves no tokens.',
  saves: 'It saves {count, plural, one {# token} other {# tokens}} in every request.',
  costs: 'It costs {count, plural, one {# token} other {# tokens}} more in every request.',
  harmed:
    '{names}{more, plural, =0 {} other { and # more}} lost most of {count, plural, one {its} other {their}} own prompts.',
  rulesOut: 'That rules out a loss of {margin, number} points or more.',
  uncompared:
    '{count, plural, one {# prompt expects} other {# prompts expect}} a new skill, and {count, plural, one {is} other {are}} not compared.',
  overfits:
    'It gained on the prompts that it was written from, and not on the others. The skills may overlap in scope, which no wording can mend: decide which of them owns these requests.',
  advice: {
    moreChanges:
      '{count, plural, one {# more prompt} other {# more prompts}} that {letter} alone gets right would settle it.',
    morePrompts: 'It takes at least {count, number} prompts to show that {letter} is no worse.',
    noLead: 'Neither leads. Add near misses, or try a bolder variant.',
  },
  againstA: '{letter} against A: {p}.',
  method:
    '“Better” is an exact two-sided sign test over prompts at 5%, with Holm’s correction. “Likely between” is Tango’s 95% interval, and “no worse” means that all of it lies above −{margin, number} points. Failed requests are in no rate.',
  obstacle: {
    noSkills: 'Switch on at least one skill in the Playground.',
    noPrompts: 'Add or import some prompts.',
    noDescription: 'Write a description for {letter}.',
    badName: '{letter}’s name must be one word, with no slash.',
    nameTaken: 'Another skill, or its folder, is already called {name}.',
  },
  caution: {
    twins: 'The model would see no difference between {first} and {second}.',
    noCard: '{letter} has no card under this agent.',
    cut: 'Under this agent’s catalog budget, {letter} is cut short.',
    nameOnly: 'Under this agent’s catalog budget, {letter} is listed by name only.',
    dropped: 'Under this agent’s catalog budget, {letter} is left out.',
    tooFew: 'Too few prompts to show anything: at least {fewest, number} must change the same way.',
    smallSet:
      'A small set: {fewest, number} of these {prompts, number} prompts must change the same way to show anything.',
    noNearMisses: 'With no near misses, a description that takes everything would win.',
    noOwnPrompts: 'No prompt expects {name}, so a missed trigger cannot show.',
    sharedName:
      'Listed skills that share a name count as one, whichever is picked. Rename one, or leave it out: {names}{more, plural, =0 {.} other {…}}',
    strays:
      '{count, plural, one {# prompt} other {# prompts}} left out, for naming a skill that is absent or off: {names}{more, plural, =0 {.} other {…}}',
    seen: '{count, plural, one {# prompt} other {# prompts}} left out of the verdict: the model saw them while writing its suggestion.',
    readsNoInstruction: 'This picker reads no instructions. Connect a language model.',
    noRoomToGrow: 'Import more skills, so that the catalog has room to grow.',
    overQuota:
      '{requests, number} requests pass this free model’s {quota, number} a day. You can resume tomorrow.',
  },
  problem: {
    untrained: 'Some training trials have no answer. Run the rest, then ask again.',
    'no-mistakes':
      'A made no mistake over this skill on the training prompts. Add harder prompts, then ask again.',
    'no-description': 'The model’s reply was not a usable description. Ask again, or try another model.',
    'no-prompts': 'The model’s reply held no new labelled prompts. Ask again, or try another model.',
  },
  edited: {
    skills: 'Since this ran, the skills changed.',
    variants: 'The variants are no longer those that ran.',
    prompts: 'The prompts are no longer those that ran.',
    agent: 'The agent is no longer the one that ran.',
  },
});
