import type { HandOver } from '../agent/hand-overs';
import type { Need } from '../agent/needs';

export const NEED_KINDS: Record<Need['kind'], string> = {
  skill: 'Skill',
  tool: 'Tool',
  import: 'Import',
  compatibility: 'Compatibility',
  version: 'Version',
};

const ABSENT = { skill: 'Not in this workspace', tool: 'Not offered here', import: 'Not in the sandbox' };

const STATES = {
  met: 'Met',
  off: 'Switched off',
  unlisted: 'Not listed by this agent',
  'other-agent': 'Names other agents',
  unknown: 'Not checked',
  stated: '',
};

export const needText = (need: Need): string =>
  need.state === 'absent' ? ABSENT[need.kind] : STATES[need.state];

export function handOverText({ writer, readers }: HandOver): string {
  const who = (name: string | null): string => name ?? 'the model';
  if (readers.length === 0) return `Written by ${who(writer)}.`;
  return `Written by ${who(writer)}, read by ${readers.map(who).join(', ')}.`;
}
