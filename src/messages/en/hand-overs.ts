import { messages } from '../messages.ts';

export default messages({
  written: 'Written by {writer}.',
  read: 'Written by {writer}, read by {readers}.',
  model: 'the model',
});
