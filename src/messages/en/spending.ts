import { messages } from '../messages.ts';

export default messages({
  nothingNew: 'Nothing new to send',
  requests: '{count, plural, one {# request} other {# requests}}',
  aboutTokens: 'about {amount} tokens',
  aboutCost: 'about {amount}',
  priceUnknown: 'price unknown',
  free: 'free',
  afresh: 'Ask afresh',
  aboutAfresh: 'Sends every request again, for new answers. The answers that you have are kept.',
  overCap: 'The estimate is over the spending cap, so the run may stop early.',
  costing: 'Working out the cost…',
  cap: {
    dollars: 'Spending cap, $',
    tokens: 'Spending cap, tokens',
  },
  badCap: {
    dollars: 'Enter a number of dollars above 0, such as 2.50.',
    tokens: 'Enter a whole number of tokens, such as 500k.',
  },
});
