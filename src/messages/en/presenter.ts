import { messages } from '../messages.ts';

export default messages({
  label: 'Presenter',
  back: 'Step back',
  forward: 'Step forward',
  place: '{at, number} of {of, number}',
  replay: 'Replay',
  stop: 'Stop presenting',
  next: {
    run: 'Next: step {step, number} of the run',
    prompt: 'Next: run the prompt',
    billed: 'This model may cost money, so only Run sends the prompt. Next skips it.',
    step: 'Next: {title}',
    untitled: 'Next: step {step, number} of the lesson',
    lesson: 'Next lesson: {title}',
    finish: 'Next: finish the lesson',
    scroll: 'Arrow keys or a clicker scroll this view.',
    end: 'The end of the run.',
    start: 'Run a prompt. Arrow keys or a clicker then step through it.',
  },
});
