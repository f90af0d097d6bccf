import { messages } from '../messages.ts';

export default messages({
  constrained:
    'This model has no tool calls, so no tools were sent. It was asked to choose one skill’s name or “none”, and cannot read files or run scripts.',
  none: 'It chose “none” in an extra request.',
  noneCounted: 'It chose “none” in an extra request of {tokens, number} tokens.',
  loaded: 'It chose {name}, already loaded, in an extra request.',
  loadedCounted: 'It chose {name}, already loaded, in an extra request of {tokens, number} tokens.',
  readFew: 'The server reports reading {read, number} tokens, far fewer than were sent.',
  readOf: 'The server reports reading {read, number} tokens of about {sent, number} that were sent.',
  cut: 'It has probably cut the request to fit its window: raise its context length.',
});
