import { messages } from '../messages.ts';

export default messages({
  under: 'under 1%',
  over: 'over 99%',
  atMost: 'at most {percent}',
  end: '(end of answer)',
  ofCards: 'The model’s odds for each card:',
  none: 'none',
});
