import { messages } from '../messages.ts';

export default messages({
  scored: {
    keywords: 'The keyword matcher scored the cards:',
    meaning: 'The meaning matcher scored the cards:',
  },
  routed: {
    keywords: 'The router, a keyword matcher, scored the cards:',
    meaning: 'The router, a meaning matcher, scored the cards:',
  },
  noMatch: 'The keyword matcher found none of your words in any card.',
  routedNoMatch: 'The router, a keyword matcher, found none of your words in any card.',
  meaning: 'meaning {score}',
  against: 'not for {word}',
});
