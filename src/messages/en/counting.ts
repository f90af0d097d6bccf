import { messages } from '../messages.ts';

export default messages({
  stopped: 'Counting has stopped.',
  noCode: 'Its code did not arrive.',
  basis: {
    exact: 'Counted with {tokenizer}.',
    unknown: 'Estimated from {tokenizer} alone: this model’s tokenizer is not known.',
    vocabulary: 'Estimated from {name}’s open vocabulary, measured against {tokenizer}.',
    claude:
      'Estimated from TensorZero’s counts for Claude {version}; Chinese from Claude’s old public vocabulary.',
    sonnet: 'Estimated from Anthropic’s 30% above Claude 4.6; Chinese from Claude’s old public vocabulary.',
    gemini: 'Estimated from TensorZero’s counts for Gemini 3.1; Chinese from Gemma 3’s vocabulary.',
    corrected:
      'Estimated, and corrected from the provider’s own count of {count, plural, one {# request} other {# requests}}.',
  },
});
