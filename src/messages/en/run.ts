import { messages } from '../messages.ts';

export default messages({
  label: 'Run',
  tabs: {
    run: 'Run',
    requests: 'What the model sees',
  },
  intro: {
    label: 'Introduction',
    line: 'A skill is a folder of instructions that an AI loads only when it needs them.',
    what: {
      catalog: 'Name and description',
      body: 'Instructions (the body)',
      file: 'Other files',
    },
    when: {
      catalog: 'always sent',
      body: 'sent once it is picked',
      file: 'sent only when read',
    },
    play: 'Play a run',
    pause: 'Pause',
    again: 'Play again',
    lessons: 'Start the lessons',
    hide: 'Hide the introduction',
    offline: 'Check your connection, and try again.',
  },
  welcome: {
    layers: {
      catalog: 'Every skill’s <b>name and description</b> is always sent.',
      body: 'Its <b>body</b> is sent once the model picks it.',
      file: 'Its <b>files</b> are sent only when they are read.',
    },
    try: 'Try a prompt, and watch the bar',
    noKey: 'No key?',
    recorded: 'Play a recorded run',
  },
  composer: {
    prompt: 'Prompt',
    ask: 'Ask, or type / to load a skill',
    askAnew: 'Ask, to start a new chat',
    run: 'Run',
    remove: 'Remove {path}',
    newChat: 'New chat',
    skills: 'Skills to load',
  },
  english: 'English recording, untranslated',
  runScript: 'Run script',
  broke: 'The run could not go on, and your prompt is kept.',
  retrying: 'Trying again in {seconds, number} s.',
  command: {
    'model-only': '{name} has user-invocable: false, so only the model can load it.',
    unknown: 'No skill named {name} is switched on. Type / to see the names.',
  },
});
