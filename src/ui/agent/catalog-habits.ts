import m from '#messages/agent';
import type { ProfileId } from '../../context/profiles';

/** What each agent does to a catalog. */
export const CATALOG_HABITS: Record<ProfileId, () => string> = {
  standard: m.catalog.whole,
  'claude-code': m.catalog.claudeCode,
  codex: m.catalog.codex,
  'gemini-cli': m.catalog.whole,
  opencode: m.catalog.whole,
  copilot: m.catalog.copilot,
};
