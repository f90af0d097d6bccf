import { messages } from '../messages.ts';

export default messages({
  done: 'Done',
  place: {
    system: 'The catalog goes in the system prompt.',
    developer: 'The catalog goes in a developer message.',
    reminder: 'The catalog goes in the first user message.',
  },
  loadsByTool: 'The model loads a skill with <code>{tool}</code>.',
  loadsByReading: 'The model loads a skill by reading its file.',
  ourWords: 'The structure is the agent’s; the words are ours.',
  approximate: {
    noBudget: 'It has no budget. The line at 2% of the window is common advice.',
    claudeCode:
      'Which skills are least used depends on a user’s history, so here you set the order. Users report budgets of 6,000, 8,000 and 30,000 characters.',
    codex: 'Codex reads files through its shell; here the model has a read_file tool.',
    copilot:
      'This is with its experimental skill tool on, and the limits are reported by users. With it off, the model reads the file and there is no budget.',
  },
  descriptions: 'Send descriptions too',
  descriptionsSetting: 'Its users switch them on with <code>{setting}</code>.',
  systemPrompt: 'System prompt',
  chinese: 'Use a Chinese prompt',
  pinsOff: 'These pins are not in use under the chosen way of loading. <link>Use them</link>',
  restore: 'Restore the default prompt',
  window: 'Window, in tokens',
  budget: {
    tokens: 'Catalog budget, in tokens',
    characters: 'Catalog budget, in characters',
    'bytes ÷ 4': 'Catalog budget, in bytes ÷ 4',
  },
  requests: 'Requests in one turn',
  badNumber: 'Type a whole number above 0, such as 8000 or 8k.',
  eager: 'Tell the model to load a skill on even a 1% chance that it applies',
  mostUsed: {
    title: 'Most used',
    about: 'These keep their descriptions longest. The rest lose theirs from the end of the list.',
    add: 'Add a most-used skill',
  },
  order: {
    up: 'Move {name} up',
    remove: 'Take {name} off the list',
  },
  several: 'Several skills',
  pinned: {
    title: 'Pinned',
    about: 'Their bodies go in the system prompt, in this order. The rest load on demand.',
    add: 'Pin a skill',
  },
  priority: {
    title: 'Priority',
    about: 'The system prompt says that the first of these wins a conflict.',
    add: 'Give a skill priority',
  },
  conflicts: {
    title: 'Conflicts',
    first: 'First skill',
    second: 'Second skill',
    list: 'List conflicts',
    needsModel: 'Connect a language model, and it can list the rules on which two bodies disagree.',
    asking: 'Asking {model}…',
    judged: '<tag>model-judged</tag> by {model}',
  },
});
