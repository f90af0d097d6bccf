import { messages } from '../messages.ts';

export default messages({
  menu: {
    add: 'Add',
    folder: 'Choose a folder…',
    folderHint: 'One skill, or a whole repository',
    files: 'Choose files…',
    filesHint: '.zip, .skill or SKILL.md',
    paste: 'Paste a SKILL.md…',
    github: 'Import from GitHub…',
    template: 'New skill from a template…',
  },
  drop: '<b>Drop to add skills</b> Folders, a whole repository, a .zip, a .skill or a SKILL.md',
  progress: {
    label: 'Import',
    reading: 'Reading {done, number} of {total, plural, one {# file} other {# files}}',
    found: 'Found {count, plural, one {# file} other {# files}}',
    looking: 'Looking for skills',
    cancel: 'Cancel import',
  },
  missing: {
    told: '{count, plural, one {# skill is} other {# skills are}} still here, but no longer in the folder: {names}. Git refuses a patch that changes such a skill.',
    remove: 'Delete here too',
    removed: 'Deleted {count, plural, one {# skill} other {# skills}}',
  },
  overwrite: {
    title: 'Overwrite your edits?',
    edited: 'You have edited {count, plural, one {# skill} other {# skills}} that this import would replace:',
    rest: 'The rest is imported either way, and you can undo it.',
    keep: 'Keep my edits',
    replace: 'Overwrite',
  },
  details: {
    title: 'What was imported',
    skipped: 'Skipped',
    why: 'Why',
    more: 'And {count, number} more.',
  },
  one: {
    new: 'Added {name}.',
    updated: 'Updated {name}.',
    overwrites: 'Kept your edits to {name}.',
    saved: 'The folder has your changes to {name}.',
    unchanged: 'No change to {name}.',
  },
  many: {
    new: 'Added {count, number} skills.',
    updated: 'Updated {count, number} skills.',
    overwrites: 'Kept your edits to {count, number} skills.',
    saved: 'The folder has your changes to {count, number} skills.',
    unchanged: 'No change to {count, number} skills.',
  },
  promptFiles: 'Updated the prompt files.',
  setEdited:
    'The skills’ own prompts were edited here. To use the new files, choose “Undo my edits to this set”.',
  skippedOne: 'Skipped {path} ({reason}).',
  skippedMore: 'Skipped {path} ({reason}) and {count, number} more.',
  nothing: 'Nothing was imported.',
  noSkill: 'No skill found. A skill is a folder with a SKILL.md in it.',
  cancelled: 'Import cancelled. Nothing was changed.',
  linksSkipped:
    'A skill missing? Drop the folder instead: this picker skips any that a symbolic link points to.',
  workerStopped: 'A part of the app stopped or did not arrive. Check your connection, then try again.',
  mySkills: 'My skills',
});
