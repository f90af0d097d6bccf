import { messages } from '../messages.ts';

export default messages({
  notOurs: 'It is not a Skillpeel workspace file. Those end in .skillpeel.json.',
  damaged: {
    field: 'It is damaged: {field} is missing or not valid.',
    cutShort: 'It is damaged: it is cut short, or is no longer valid JSON.',
    tooDeep: 'It is damaged: it is nested too deep.',
    next: 'Ask for it again, or use another backup.',
  },
  badArchive: 'It is cut short or damaged, or is not a Skillpeel backup. Use another backup.',
  hugeEntry: '{path} is over {limit, number} MB, which is the limit for a SKILL.md.',
  tooLarge: 'It comes to more than the limit of {limit, number} MB. Ask the sharer for a smaller part.',
  link: {
    newer: 'This link was made by a newer Skillpeel. Update Skillpeel to open it.',
    damaged: 'This link is damaged: it was changed on its way here.',
    cutShort: 'This link was cut short: {arrived, number} of its {sent, number} characters arrived.',
    next: 'Ask the sharer for the whole link, or for the workspace file.',
  },
});
