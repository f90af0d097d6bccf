import { messages } from '../messages.ts';

export default messages({
  menu: {
    title: 'Workspaces',
    demo: 'demo',
    empty: 'New empty workspace',
    samples: 'New with the samples',
    open: 'Open a workspace file…',
    rename: 'Rename…',
    duplicate: 'Duplicate',
    remove: 'Delete this workspace',
  },
  rename: {
    title: 'Rename the workspace',
    label: 'Name',
    action: 'Rename',
    empty: 'A name cannot be empty.',
  },
  names: {
    copy: '{name} copy',
    myCopy: '{name}, my copy',
    olderTab: '{name}, from an older tab',
  },
  state: {
    saved: 'saved',
    saving: 'saving',
    failed: 'not saved: download',
  },
  notSaved: {
    full: 'Not saved: this browser’s storage is full. Download a backup, then delete a workspace to make room.',
    refused:
      'Not saved: this browser refuses storage. All else works; download a backup before you close the tab.',
    waiting:
      'Storage is full, so your last changes are waiting to be saved, and are not shown. Delete another workspace, then reload.',
    other: 'Not saved.',
    next: 'Download a backup before you close the tab.',
  },
  backup: {
    download: 'Download a backup',
    making: 'Making the backup…',
    failed: 'The backup could not be made ({reason}). Download the skills from their list instead.',
  },
  conflict: {
    file: 'Two tabs changed a file of {skill} at once. Both texts are kept: the earlier one is now {path}.',
    unsaved: 'An edit that had not been saved is in {path}, beside the file’s newer text.',
    item: 'Two tabs changed the same item at once. Both versions are kept.',
  },
  lost: {
    note: '{count, plural, one {One damaged record was} other {# damaged records were}} left out of “{workspace}” ({records}). All else is there.',
    kinds: {
      skills: 'skill “{name}”',
      files: 'file “{name}”',
      runs: 'run “{name}”',
      cells: 'saved result “{name}”',
      trials: 'saved result “{name}”',
      comparisons: 'comparison “{name}”',
      promptSets: 'prompt set “{name}”',
      pickExperiments: 'trial “{name}”',
      batches: 'trial “{name}”',
      trialDrafts: 'trial draft “{name}”',
      lessons: 'lesson “{name}”',
      settings: 'agent setting “{name}”',
      details: 'workspace setting “{name}”',
    },
    download: 'Download what was left out',
  },
  opening: 'Opening {file}…',
  opened: 'Opened {file} as a new workspace.',
  openedCopy: 'Opened your own copy of {file}.',
  fileFailed: '{file} could not be opened.',
  namedFailed: '“{name}” could not be opened.',
  openFailed: 'The workspace could not be opened.',
  gone: 'It has been deleted.',
  startsEmpty: 'This workspace starts empty.',
  deleted: 'Deleted the workspace “{name}”.',
  olderTab:
    'A tab with an older Skillpeel went on working. Its changes are in the workspace “{name}”. Reload that tab if it is still open.',
  rescue: {
    title: '“{name}” could not be shown',
    safe: 'Nothing in it has been lost.',
    retry: 'Try again, with an empty chat',
    leave: 'Go to a new workspace',
  },
});
