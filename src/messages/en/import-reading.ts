import { messages } from '../messages.ts';

export default messages({
  junk: {
    versions: 'Version control data',
    packages: 'Installed packages',
    cache: 'A cache',
    macOS: 'Made by macOS',
    windows: 'Made by Windows',
    fileManager: 'Made by a file manager',
    editor: 'Made by an editor',
  },
  limit: {
    files:
      'There are more than {limit, number} files, which is the limit for one import. Choose a smaller part of it.',
    bytes:
      'It comes to more than {limit, number} MB unpacked, which is the limit for one import. Choose a smaller part of it.',
    skills:
      'There are more than {limit, number} skills, which is the limit for one import. Choose a smaller part of it.',
    folderDepth:
      'Folders are nested more than {limit, number} deep, which is the limit for one import. Choose a smaller part of it.',
  },
  leadsOut: 'The path {path} has ".." in it, which leads out of its folder. Pack the folder again.',
  commandStopped: 'The skillpeel command has stopped. Start it again, then reload.',
  skipped: {
    twice: 'A second file with the same path',
    misnamed: 'Not named SKILL.md. Rename it to make its folder a skill',
    archive: 'An archive inside a folder. Import it by itself to open it',
    outside: 'Not in a skill',
    noEntry: 'No SKILL.md in it',
    unreadable: 'Could not be read: {said}',
    locked: 'Could not be read. It may be locked, or a link to something that is not there',
    tooLarge: 'Larger than {limit, number} MB, the limit for a SKILL.md',
    notJson: 'Not readable as JSON, so the names of its plugins are unknown',
    link: 'A symbolic link',
    submodule: 'A submodule. Import its own repository',
  },
  archive: {
    otherKind:
      '{archive} cannot be opened: only .zip and .skill archives can. Unpack it, and import the folder.',
    onlyChanges: '{archive} holds only the changed files. Copy them over your folder, and import the folder.',
    locked: '{archive} is locked with a password. Unpack it, and import the folder.',
    rare: '{archive} uses a rare kind of compression. Unpack it, and import the folder.',
    overflows: '{archive} unpacks to more than the size it declares, so it is damaged or unsafe.',
    damagedFile: 'it is damaged in the archive',
    damaged: '{archive} is cut short or damaged. Download or pack it again.',
    notZip: '{archive} is not a zip archive.',
  },
  github: {
    badAddress:
      'That is not the address of a GitHub folder. It looks like github.com/owner/repository/tree/main/skills.',
    rateLimit:
      'GitHub’s rate limit for this network is used up. Try again in {minutes, plural, one {a minute} other {# minutes}}, or download the repository as a zip (Code, then Download ZIP) and drop that here.',
    unreachable:
      'GitHub could not be reached. Check the connection, or download the repository as a zip (Code, then Download ZIP) and drop that here.',
    empty: 'That repository is empty.',
    failed:
      'GitHub answered with error {status}. Try again, or download the repository as a zip (Code, then Download ZIP) and drop that here.',
    fileGone: 'GitHub no longer has it',
    fileLimited:
      'GitHub’s rate limit was reached. Import again later, or download the repository as a zip (Code, then Download ZIP) and drop that here',
    fileNotSent:
      'GitHub did not send it. Import again later, or download the repository as a zip (Code, then Download ZIP) and drop that here',
    tooLarge:
      'GitHub cut the list of files short, because the folder is too large. Give the address of a folder inside it, or download the repository as a zip (Code, then Download ZIP) and drop that here.',
    noFolder: '{repository} has no folder {folder}. Check the address.',
    notFound:
      'GitHub has no public repository or branch at that address. If it is private, download the repository as a zip (Code, then Download ZIP) and drop that here.',
  },
});
