import { messages } from '../messages.ts';

export default messages({
  added: 'Added {path}',
  renamed: 'Renamed {from} to {to}',
  deleted: 'Deleted {path}',
  undid: 'Undid “{label}”, and dropped later edits',
  notice: '{label}.',
  notChanged: 'Nothing was changed.',
  notUndone: 'Nothing was undone.',
  undoAnyway: 'Undo, and drop those edits',
  obstacle: {
    edited: '{path} has been edited since.',
    gone: '{path} has been renamed or deleted since.',
    'in-the-way': '{path} is in the way. Rename or delete it first.',
  },
  skillGone: 'It has been deleted, perhaps in another tab.',
  pathTaken: 'There is already a skill at {path}.',
  oldLabels: 'Prompts still use the old name.',
});
