import { messages } from '../messages.ts';

export default messages({
  standard: 'Standard',
  unlisted: {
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
  },
  otherCopy: 'This agent reads the copy in {by}.',
  nameTaken: {
    scope: '{by} has the same name, and its scope wins under this agent.',
    command: '{by} has the same name, and a skill wins over a command.',
    folder: '{by} has the same name, and this agent prefers its folder.',
    path: '{by} has the same name, and comes first.',
    twin: '{by} has the same name, and comes first. Installed in its folders, both would be listed.',
    chance: '{by} has the same name, and is listed here. The real agent takes either, by chance.',
  },
  checked: {
    ran: 'Checked by running {name} {version}.',
    guide: 'Follows the Agent Skills client guide ({version}), which is not a program.',
    docs: '{name} was not run. This follows its docs of {version}, and its users’ logs.',
    source: '{name} was not run. This follows its source ({version}), and its users’ logs.',
  },
  own: 'Measured, and not sent here: {name}’s own prompt and tools take about {tokens, number} tokens.',
  builtIn:
    'Its {skills, plural, one {built-in skill takes} other {# built-in skills take}} {tokens, number} more.',
  builtInSharing:
    'Its {skills, number} built-in skills take {tokens, number} more, and share the catalog budget.',
  namesOnly: '{name} sends no descriptions: a skill’s name is all that the model sees.',
});
