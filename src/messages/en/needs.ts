import { messages } from '../messages.ts';

export default messages({
  none: 'This skill names no other skill, no tool and no package.',
  kind: {
    skill: 'Skill',
    tool: 'Tool',
    import: 'Import',
    compatibility: 'Compatibility',
    version: 'Version',
  },
  absent: {
    skill: 'Not in this workspace',
    tool: 'Not offered here',
    import: 'Not in the sandbox',
  },
  state: {
    met: 'Met',
    off: 'Switched off',
    unlisted: 'Not listed by this agent',
    'other-agent': 'Names other agents',
    unknown: 'Not checked',
  },
});
