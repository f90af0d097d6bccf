import { messages } from '../messages.ts';

export default messages({
  personal: 'Personal',
  project: 'Project',
  plugin: 'Plugin',
});
