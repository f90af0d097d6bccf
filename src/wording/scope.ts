import m from '#messages/scope';
import type { Scope } from '../skills/skill';

export const SCOPE_NAMES: Record<Scope, string> = {
  personal: m.personal(),
  project: m.project(),
  plugin: m.plugin(),
};
