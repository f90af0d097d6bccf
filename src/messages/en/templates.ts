import { messages } from '../messages.ts';

export default messages({
  description:
    'Does one job, named here. Use when the user asks for that job, in their own words. Not for the nearest other job.',
  plain: {
    title: 'Instructions only',
    hint: 'A card and a body. Most skills need no more.',
    body: '## Steps\n\n1. Say what to do first.\n2. Say what the result must look like.\n\n## Example\n\nShow one short request, and a good answer to it.',
  },
  reference: {
    title: 'With a reference file',
    hint: 'Detail that costs nothing until it is read.',
    body: '## Steps\n\n1. Say what to do every time.\n2. Only in the rare case, read [{path}]({path}).',
    file: '# The rare case\n\nPut here what most requests do not need.\n',
  },
  script: {
    title: 'With a script',
    hint: 'Only its output enters the context.',
    body: '## Steps\n\n1. Run `{path}` with the numbers as its arguments.\n2. Report what it prints. Do not add the numbers up yourself.',
  },
});
