import { messages } from '../messages.ts';

export default messages({
  label: 'Model:',
  choose: 'Choose a model',
  enterKey: 'Enter the key again to use {id}',
  keyNeeded: 'Key needed',
  keywords: 'Keyword matcher',
  meaning: 'Meaning matcher',
});
