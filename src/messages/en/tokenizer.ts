import { messages } from '../messages.ts';

export default messages({
  missing: 'The tokenizer could not be loaded. Check the connection, then reload.',
});
