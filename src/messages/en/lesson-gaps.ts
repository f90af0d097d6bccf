import { messages } from '../messages.ts';

export default messages({
  gone: 'Step {step, number} of the lesson needs a skill that is no longer here. Edit that step.',
  leftOut: 'Step {step, number} of the lesson needs {name}, which is left out. Include it.',
  off: 'Step {step, number} of the lesson needs {name}, which is switched off. Switch it on.',
  noFile: 'Step {step, number} of the lesson opens {path}, which is no longer here. Edit that step.',
  noAnswers: 'Step {step, number} of the lesson asks a question with no answers. Add some.',
  noPhrases: 'Step {step, number} of the lesson looks for a phrase, and lists none. Add one.',
  noPromptSet:
    'Step {step, number} of the lesson runs prompts, and yours are left out. Tick their set under Prompt sets.',
  noPromptFiles:
    'Step {step, number} of the lesson runs prompts, and files outside a skill’s folder are left out. Import yours in Trials, then tick that set here.',
});
