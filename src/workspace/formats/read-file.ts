// A file that the user chose: an archive, or JSON in UTF-8 or, with its byte order mark, UTF-16.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { enforceLimit } from '../../skills/import/source';
import { asDemo, demoId } from './demo';
import { readWorkspace, type Opened } from './read';

export async function readFile(file: Blob, id: string): Promise<Opened> {
  if ((await file.slice(0, 2).text()) === 'PK') {
    const { readArchive } = await import('./archive');
    const opened = await readArchive(file, id);
    return opened.purpose === 'backup' ? opened : { ...opened, workspace: asDemo(opened.workspace) };
  }
  enforceLimit('bytes', file.size);
  const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8');
  const opened = await readWorkspace(text, id);
  if (opened.purpose === 'backup') return opened;
  return { ...opened, workspace: asDemo({ ...opened.workspace, id: demoId(text) }) };
}
