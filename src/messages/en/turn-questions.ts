import { messages } from '../messages.ts';

export default messages({
  script:
    'The model asks to run <link>{file}</link> <code>{args}</code> from <b>{skill}</b>. It runs in a sandbox, with no network, no storage and no key.',
  allowedTools: 'The skill lists <code>allowed-tools: {tools}</code>. Here, only you can allow a script.',
  once: 'Run it',
  always: 'Allow this skill in this chat',
  refuse: 'Refuse',
  full: '<b>The window is full.</b> The next request takes about {tokens, number} tokens of {window, number}. What should go?',
  drop: 'Drop the oldest turns',
  summarise: 'Compact with a summary',
  carry: 'New chat with the conclusions',
  stop: 'Stop here',
  needsWriter: 'A summary or conclusions need a language model to write them.',
});
