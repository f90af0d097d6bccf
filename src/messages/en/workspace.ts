import { messages } from '../messages.ts';

export default messages({
  untitled: 'Untitled',
  newer:
    'It was made by a newer Skillpeel (format {version, number}; this one reads up to {latest, number}), and is left as it is. Update Skillpeel to open it.',
  name: {
    empty: 'A name cannot be empty, “.” or “..”.',
    forbidden: 'A name cannot hold {character}.',
    tooDeep: 'Folders go at most {depth, number} deep.',
    secondEntry: 'A second SKILL.md would be another skill.',
    inTheWay: '{path} is in the way.',
  },
});
