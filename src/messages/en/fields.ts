import { messages } from '../messages.ts';

export default messages({
  standard: 'in the specification',
  extra: 'some agents only',
  suggest: 'Suggest a value',
  help: {
    name: 'Required. The same as the folder: up to 64 lower-case letters, digits and hyphens. Sent with every request.',
    description:
      'Required. What the skill does and when to use it, in up to 1,024 characters. Sent with every request: the model picks by this alone.',
    license: 'The name of a licence, or of the file that holds it. Not part of the card.',
    compatibility:
      'What the skill needs to work, such as a package or the network, in up to 500 characters. Not part of the card.',
    metadata: 'Keys and values of your own, such as a version or an author. Not part of the card.',
    'allowed-tools':
      'Tools that may run without asking while the skill is loaded. It approves these; it does not forbid the others.',
    when_to_use:
      'More about when to pick the skill. Claude Code adds it to the card; other agents never send it.',
    'argument-hint': 'Shown after /name in the command menu, such as "[file]". Quote it if it has brackets.',
    arguments: 'Names for the arguments that follow /name.',
    'disable-model-invocation':
      'When true, the card is left out of the catalog, and only /name loads the skill. Codex and Gemini CLI ignore it.',
    'user-invocable': 'When false, /name is not offered. The card is still sent.',
    'disallowed-tools': 'Tools that the agent may not use while the skill is active.',
    model: 'The model to use while the skill is active.',
    effort: 'How hard the model should reason while the skill is active.',
    context: 'With "fork", the body runs in a fresh context and only its result comes back.',
    agent: 'The kind of agent that runs a forked skill.',
    background: 'Whether a forked skill runs in the background.',
    hooks: 'Commands that the agent runs at set moments while the skill is active.',
    paths: 'File patterns that limit where the skill applies.',
    shell: "The shell that runs the skill's commands.",
  },
});
