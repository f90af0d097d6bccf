import { messages } from '../messages.ts';

export default messages({
  refusal: {
    empty: '{file} is empty. Check that the run has ended, and save its results again.',
    requests: '{file} holds the requests. Run it first, and choose the file of results.',
    'not-results':
      '{file} holds no results, or was cut short. Choose the JSON that promptfoo wrote, or the JSON Lines of a batch.',
  },
  tooLarge:
    '{file} is over the limit of {megabytes, number} MB. Save the results as JSON Lines, and split them into several files.',
  taken: {
    answered: 'Read {count, plural, one {# answer} other {# answers}}.',
    unfinished:
      'In {count, plural, one {# trial} other {# trials}} the model called another tool first. Export again for the second round.',
    failed: '{count, plural, one {# request} other {# requests}} failed. The first: {failure}',
    repeated: 'Skipped {count, plural, one {# row} other {# rows}} that had been read before.',
    foreign:
      'Skipped {count, plural, one {# row} other {# rows}} made for other prompts, cards, settings or another model.',
    unread: 'Could not read {count, plural, one {# row} other {# rows}}. The file may have been cut short.',
  },
  handIn: {
    openai:
      'In the provider’s console, create a batch from each file, for the endpoint /v1/{path}. When it has ended, download its output file and any error file.',
    anthropic:
      'Hand in each file with this command. When the batch has ended, download its results from the Claude Console.',
  },
  readme: `# A Skillpeel trial, for promptfoo

Run one of these here, then give the results file to Skillpeel: **Run elsewhere** in the page, or \`skillpeel trials … --import FILE\`.
A command whose config is not in this folder does not apply to this trial.

\`\`\`sh
npm install
export PROMPTFOO_DISABLE_TELEMETRY=1 PROMPTFOO_DISABLE_UPDATE=1

# The trial's own model. The address is the base one, which most often ends in /v1. Writes results.json.
SKILLPEEL_ADDRESS=… SKILLPEEL_KEY=… npx promptfoo eval

# The real Claude Code, with ANTHROPIC_API_KEY or its own sign-in. Writes claude-code-results.json.
npx promptfoo eval -c claude-code.yaml

# The real Codex, with OPENAI_API_KEY or its own sign-in. Writes codex-results.json.
npx promptfoo eval -c codex.yaml
\`\`\`

The agents see each skill's name and description, over a body that tells them to stop. They also see the skills of any repository
that this folder is in, and Codex sees your personal ones.
`,
});
