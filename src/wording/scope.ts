import type { Scope } from '../skills/skill';

export const SCOPE_NAMES: Record<Scope, string> = {
  personal: 'Personal',
  project: 'Project',
  plugin: 'Plugin',
};
