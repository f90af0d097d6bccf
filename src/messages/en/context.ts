import { messages } from '../messages.ts';

export default messages({
  source: {
    system: 'System and tools',
    catalog: 'Catalog, {listed, plural, one {# skill} other {# skills}}',
    cards: 'Cards in tools',
    body: 'Body of {name}',
    file: '{file}',
    prompt: 'You',
    answer: 'Answer',
    reasoning: 'Reasoning',
    call: 'Tool call',
    receipt: 'Tool result',
    error: 'Tool error',
    unloaded: 'Unloaded',
    attached: 'Attached',
    scratch: 'scratch/{file}',
    fork: 'Result of {name}',
    output: 'Output of {file}',
    filler: 'Filler',
    summary: 'Summary',
    conclusions: 'Conclusions',
  },
  joined: {
    system: 'System and tools',
    catalog: 'Catalog',
    body: '{count, number} bodies',
    file: '{count, number} files',
    conversation: 'Conversation',
  },
});
