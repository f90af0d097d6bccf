import { messages } from '../messages.ts';

export default messages({
  prompt: 'You ask. The model sees only each skill’s name and description.',
  load: 'It picks {name}, and that skill’s instructions are loaded.',
  read: 'The instructions point to {file}, so it reads that file.',
  reply: 'It answers. Everything hatched was never sent, and cost nothing.',
  script: 'It runs a script. Only the output is sent back.',
  fork: 'The skill works elsewhere. Only its result comes back.',
  tool: 'It calls a tool, and the result is added.',
  room: 'Text leaves the context, to make room.',
});
