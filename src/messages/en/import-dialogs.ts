import { messages } from '../messages.ts';

export default messages({
  github: {
    title: 'Import from GitHub',
    action: 'Import',
    address: 'Address of a public repository or folder',
    note: 'Your browser fetches the skills from GitHub, without signing in. Nothing in them is run.',
  },
  paste: {
    title: 'Paste a SKILL.md',
    action: 'Add skill',
    label: 'The whole file',
    note: 'You can also paste one straight onto the page, outside any text box.',
  },
  template: {
    title: 'New skill',
    action: 'Create',
    name: 'Name',
    called: 'It will be called <code>{name}</code>.',
    choice: 'Template',
    noName: 'A name needs a letter or a digit.',
    taken: 'There is already a skill called {name}.',
    added: 'Added {name}',
  },
});
