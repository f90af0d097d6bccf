import { messages } from '../messages.ts';

export default messages({
  gone: 'Step {step, number} of the lesson needs a skill that is no longer here. Edit that step.',
  leftOut: 'Step {step, number} of the lesson needs {name}, which is left out. Include it.',
  off: 'Step {step, number} of the lesson needs {name}, which is switched off. Switch it on.',
  noFile: 'Step {step, number} of the lesson opens {path}, which is no longer here. Edit that step.',
});
