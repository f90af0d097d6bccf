import { messages } from '../messages.ts';

export default messages({
  agent: {
    nameWell: 'Make each name say what its skill is for.',
    sendDescriptions: 'Send descriptions too',
    cut: '{agent} cuts {count, plural, one {# description} other {# descriptions}} short.',
    nameOnly: '{agent} sends {count, plural, one {# skill} other {# skills}} by name only.',
    dropped: '{agent} leaves out {count, plural, one {# skill} other {# skills}}.',
    asks: 'The catalog asks for {exact, select, true {} other {about }}{asked, number} tokens; {sent, number} are sent.',
  },
  count: {
    title: 'How this is counted',
    how: 'Skillpeel counts in your browser with {tokenizer}, the tokenizer of OpenAI’s recent models. For any other model the bar is an estimate, corrected by what its provider reports. The skill list and the editor always show the {tokenizer} count.',
    ours: 'Counted with {tokenizer}',
    estimated: 'Estimated for {model}',
    about: 'about {count, number}',
    remainder: 'The provider’s framing, and our error',
    theirs: 'Counted by the provider',
    sends: 'This sends the context to the provider’s count endpoint.',
    needs: 'An exact count needs Anthropic, OpenAI or Gemini, which have a count endpoint.',
    exactly: 'Count exactly',
  },
  segment: {
    about: {
      system: 'The system prompt and the tool definitions go with every request.',
      catalog:
        'Layer 1. Each skill’s name and description go with every request. The model picks from these alone.',
      body: 'Layer 2. A body is sent once its skill is picked, and again with every request after that.',
      file: 'Layer 3. A file is sent only once it is read. Of a script that is run, only the output is sent.',
      conversation: 'Every earlier message is sent again with each request.',
    },
    choose: 'Segment',
    counted: '{count, plural, one {# token} other {# tokens}}, counted with {tokenizer}',
    estimated:
      '{count, plural, one {# token} other {# tokens}}, counted with {tokenizer}; about {estimate, number} for {model}',
    showTokens: 'Show tokens',
    edit: 'Edit',
    shorten: 'Check and shorten it',
    more: 'Show more',
  },
  tokens: {
    label: 'Tokens',
    none: 'No text, so no tokens.',
    density: '<b>{characters}</b> characters per token',
    raised: 'A raised number marks characters that take that many tokens.',
  },
});
