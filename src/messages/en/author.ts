import { messages } from '../messages.ts';

export default messages({
  matcher: 'keyword matcher',
  scriptedAnswer: 'Scripted example: written text, not a model’s answer',
  scripted: 'Scripted example. No model wrote this.',
  recorded: '{by, select, shared {Recorded by the sharer} sample {Recorded} other {Recorded}} on {day}.',
  recordedWith:
    '{by, select, shared {Recorded by the sharer} sample {Recorded} other {Recorded}} on {day}, with {model}.',
});
