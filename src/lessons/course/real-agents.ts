import type { BuiltIn } from '../built-in';
import { REPORT } from './prompts';

const MINUTES = 'Turn this into meeting minutes: we chose the blue logo, and the launch moves to May.';

export const realAgents: BuiltIn = {
  summary: 'One folder, six agents, six different requests. One of them sends no descriptions.',
  samples: ['weekly-report', 'go-style', 'sales-analysis'],
  props: {
    scribe: {
      description: 'Writes meeting minutes. Use when the user asks for minutes or a record of a meeting.',
      body: 'List what was decided, then who does what by when.',
    },
  },
  lesson: {
    id: 'real-agents',
    title: 'What real agents send',
    steps: [
      {
        title: 'The agent talks first',
        text: `The skill format says what is in the folder. Each agent decides what to send. Codex, Gemini CLI \
and OpenCode were run against a test server, to see.`,
        actions: [{ kind: 'new-chat' }, { kind: 'settings', settings: { profile: 'standard' } }],
        task: {
          text: 'Open **Agent** and choose **Gemini CLI**.',
          goal: { kind: 'profile', profile: 'gemini-cli' },
          debrief: `Read the line under the bar. The real program sends about 7,900 tokens of its own, far more \
than these cards. A small catalog is cheap. Being picked from it is the hard part.`,
        },
      },
      {
        title: 'A name is all it has',
        text: 'The agent is now Codex. `scribe` has a good `description`, and the prompt asks for its very job.',
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'codex' } },
          { kind: 'open', skill: 'scribe', from: 'name:' },
          { kind: 'prompt', text: MINUTES },
        ],
        task: {
          text: 'Guess whether it will load. Then select **Run**.',
          goal: { kind: 'sent', prompts: 1 },
          debrief: `By default, Codex 0.177 sends only names, and the keyword matcher passes this one by. A \
language model must guess from “scribe”.`,
        },
      },
      {
        title: 'Give it something to go on',
        text: 'A name such as “meeting-minutes” would work under every agent. Codex also has a setting.',
        actions: [{ kind: 'new-chat' }, { kind: 'prompt', text: MINUTES }],
        task: {
          text: 'Rename the skill, or select **Send descriptions too**. Then select **Run**.',
          goal: { kind: 'picked', skill: 'scribe' },
          debrief: 'You cannot change your users’ settings, so let the name say what the skill is for.',
        },
      },
      {
        title: 'Another agent, another request',
        text: `The agent is now Claude Code. This one was not run: it follows its documentation, and its \
users’ logs.`,
        actions: [
          { kind: 'new-chat' },
          { kind: 'settings', settings: { profile: 'claude-code' } },
          { kind: 'prompt', text: REPORT },
        ],
        task: {
          text: 'Select **Run**, then open **What the model sees**.',
          goal: { kind: 'picked', skill: 'weekly-report' },
          debrief: `Here the catalog rides in the first user message, and the body comes back as another. \
Gemini CLI and OpenCode put the catalog in the system prompt. Codex has no loading tool: it reads the file.`,
        },
      },
      {
        title: 'Write for all of them',
        text: 'Your skill works under one agent, and you are about to publish it.',
        task: {
          text: 'What is sent in full by every one of these agents?',
          goal: {
            kind: 'chose',
            options: ['Its description', 'Any field in its frontmatter', 'Neither: test under each agent'],
            answer: 2,
          },
          debrief: `One agent omits descriptions, and two more drop them when the catalog is large. Choose a \
telling name, put the main words first, and check again when an agent has a new version.`,
        },
      },
    ],
  },
};
