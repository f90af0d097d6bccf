import { messages } from '../messages.ts';

export default messages({
  agent: 'Agent: {name}',
  settings: 'Agent settings…',
  settingsHint: 'What it was checked against; system prompt, window and budget.',
  catalog: {
    whole: 'Sends every card whole.',
    claudeCode: 'Over its budget, every name stays and whole descriptions go, least-used first.',
    codex: 'Sends names only. With descriptions on, it cuts them evenly to fit its budget.',
    copilot: 'Whole cards until the budget is spent, then 5,000 characters of names, then only a count.',
  },
  loading: {
    'on-demand': {
      name: 'On demand',
      button: 'Loading: on demand',
      summary: 'The model sees the cards and picks.',
    },
    'up-front': {
      name: 'Everything up front',
      button: 'Loading: everything up front',
      summary: 'Every body and file is in the system prompt.',
    },
    pinned: {
      name: 'Pinned',
      button: 'Loading: pinned',
      summary: 'Pinned bodies are always sent; the rest load on demand.',
    },
    'by-hand': {
      name: 'By hand',
      button: 'Loading: by hand',
      summary: 'No catalog. You load a skill by typing /name.',
    },
    router: {
      name: 'Router',
      button: 'Loading: router',
      summary: 'A matcher picks before the model is asked.',
    },
    tools: {
      name: 'Skills as tools',
      button: 'Loading: skills as tools',
      summary: 'Each skill is a tool: it does one job elsewhere, and its rules never join the conversation.',
    },
    'cards-only': {
      name: 'Description only',
      button: 'Loading: description only',
      summary: 'The catalog, with no tool to load a body.',
    },
    'cards-and-files': {
      name: 'Body loaded',
      button: 'Loading: body loaded',
      summary: 'The catalog and the tools for files, with no tool to load another body.',
    },
    'no-skills': {
      name: 'No skill',
      button: 'Loading: no skill',
      summary: 'The system prompt alone.',
    },
  },
  more: 'More',
  fewer: 'Fewer',
  unloading: 'Step-level loading',
  unloadingHint: 'The model, or you, can unload a skill and load the next.',
  scratch: 'Scratch folder',
  scratchHint: 'Skills can hand files to each other outside the conversation.',
  attach: 'Attach files…',
  notAttached: '{name} was not attached.',
  tooLarge: 'It is over {limit, number} MB.',
  several: 'Pins, priority and conflicts…',
});
