import { messages } from '../messages.ts';

export default messages({
  block: '{name}: {count, number}',
  empty: 'Empty',
});
