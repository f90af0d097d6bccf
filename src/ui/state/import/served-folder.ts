import m from '#messages/import';
import { SERVED_META } from '../../../skills/import/served';

/** The workspace for the folder that the `skillpeel` command is serving, if it is serving one. */
export function servedFolder(): { id: string; name: string } | null {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name=${SERVED_META}]`);
  const [hash, name] = meta?.content.split('/') ?? [];
  return hash ? { id: `folder-${hash}`, name: name ? decodeURIComponent(name) : m.mySkills() } : null;
}
