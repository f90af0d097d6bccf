import { DISCOVERY, unreadCopies } from '../../../context/discovery';
import type { Workspace } from '../../../workspace/workspace';

/** Without a skill's copies for other agents. The one that stays is the one that the sharer saw, edited and tested. */
export function withOneCopy(demo: Workspace): Workspace {
  const unread = unreadCopies(DISCOVERY[demo.details.settings.profile], demo.skills);
  return { ...demo, skills: demo.skills.filter((skill) => !unread.has(skill)) };
}
