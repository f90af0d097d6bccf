import type { Failure } from '../models/model';
import { presetOf } from '../models/presets';

export interface FailureWords {
  /** What happened, and then the provider's own words if it had any. */
  message: string;
  /** What to do about it. */
  nextStep: string;
}

const count = (figure: number): string => figure.toLocaleString('en');

function sentences(failure: Failure): [happened: string, nextStep: string] {
  const preset = presetOf(failure.provider ?? '');
  const who = preset.address ? preset.label : 'The server';
  switch (failure.kind) {
    case 'key':
      return [
        `${who} did not accept the key.`,
        'Enter the key again, and check that it is for this provider.',
      ];
    case 'forbidden':
      return [
        `${who} does not allow this key to do that.`,
        "Check the key's permissions and region, or use another key.",
      ];
    case 'workspace-id':
      return [
        `${who} needs to know which of its workspaces this key acts in.`,
        'Enter the workspace id in the model settings, or make a key for a single workspace.',
      ];
    case 'pages-barred':
      return [
        `${who} does not let web pages use this organization's keys.`,
        'Use the skillpeel command, a key of another organization, or OpenRouter.',
      ];
    case 'sign-in':
      return [
        `${who} did not complete the sign-in. One lasts ten minutes, and works once.`,
        'Sign in again, or paste a key.',
      ];
    case 'credit':
      return [
        `${who} says that the account has too little credit left.`,
        'Add credit to the account, or use another key.',
      ];
    case 'daily-quota':
      return [
        'The daily quota for this model is used up.',
        'Choose another model, add credit, or go on tomorrow.',
      ];
    case 'no-quota':
      return [
        "This key's plan has no quota for this model, so waiting will not help.",
        'Choose a model that the plan includes, or turn on billing.',
      ];
    case 'data-policy':
      return [
        "The account's privacy settings rule out every host of this model.",
        'Choose another model, or change the settings at openrouter.ai/settings/privacy. Free models may train on what you send.',
      ];
    case 'unknown-model':
      return [
        `${who} has no such model, or this key may not use it.`,
        'Choose one from the list in the model settings.',
      ];
    case 'not-found':
      return [
        `${who} has no such model at this address.`,
        'Check the model id and the address in the model settings. Most addresses end in /v1.',
      ];
    case 'web-page':
      return [
        'The address answered with a web page, not with a model.',
        'Check the address in the model settings. Most end in /v1.',
      ];
    case 'blocked':
      return [
        `${who} could not be reached, or the browser blocked the request.`,
        preset.keyPage
          ? 'Check your connection, the key, and any VPN or ad blocker. OpenRouter is another way to most models.'
          : 'Check that the server is running, that the address and its port are right, and that it allows this page (CORS).',
      ];
    case 'not-loaded':
      return [
        'The part of Skillpeel that talks to models could not be downloaded.',
        'Check your connection and reload the page. Your work is saved.',
      ];
    case 'dropped':
      return ['The connection dropped before the reply was complete.', 'Run it again.'];
    case 'silent':
      return [`The model sent nothing for ${failure.minutes} minutes.`, 'Run it again.'];
    case 'rate-limit':
      return [`${who} is limiting how fast requests may come.`, 'Wait a minute and run it again.'];
    case 'server':
      return [`${who} is overloaded or had an error of its own.`, 'Run it again in a moment.'];
    case 'bad-request':
      return [
        `${who} refused the request.`,
        'Start a new chat or choose another model. "What the model sees" shows what was sent.',
      ];
    case 'over-rate':
      return [
        'This one request is larger than the account may send in a minute, so waiting will not help.',
        "Switch some skills off, start a new chat, choose another model, or raise the account's limit.",
      ];
    case 'no-tools':
      return [
        'This model cannot call tools here, so it cannot pick a skill.',
        'Choose a model that supports tool calls, or switch them on in the server.',
      ];
    case 'no-choice':
      return [
        'The model has no tool calls, and the server did not hold it to a choice of skills.',
        'Update llama.cpp, or use a model with tool calls.',
      ];
    case 'no-embeddings':
      return [
        'No embeddings came back, so nothing could be picked by meaning.',
        'Choose an embedding model, not a chat model. llama-server needs --embedding.',
      ];
    case 'no-odds':
      return [
        'This server gives no odds (log-probabilities) for its tokens.',
        'Use llama.cpp or the model in this browser, or compare repeated answers.',
      ];
    case 'no-continuation':
      return [
        'This server cannot go on with an answer that is already begun, so it cannot score one.',
        'Use llama.cpp or the model in this browser, or compare repeated answers.',
      ];
    case 'overflow':
      if (failure.cutTo) {
        return [
          `The server read only ${count(failure.cutTo)} tokens of the request, so its reply does not count.`,
          "Raise the server's context length, or switch some skills off. Then try again.",
        ];
      }
      if (failure.unsent) {
        const { tokens, window } = failure.unsent;
        return [
          `This request takes about ${count(tokens)} tokens and the window holds ${count(window)}, so it was not sent.`,
          'Start a new chat, switch some skills off, or set a larger window.',
        ];
      }
      return [
        "The request does not fit the model's window.",
        failure.provider === 'in-page'
          ? 'Switch some skills off, start a new chat, or load the model again with a larger window.'
          : 'Switch some skills off, start a new chat, or choose a model with a larger window.',
      ];
    case 'cut-off':
      return [
        'The reply was cut off at the limit of the output or the window.',
        'Ask for something shorter, or choose a model with more room.',
      ];
    case 'too-long':
      return [
        failure.part === 'reply'
          ? `The reply passed ${count(failure.limit)} characters, so it was cut off.`
          : `A tool call's arguments passed ${count(failure.limit)} characters, so the reply was cut off.`,
        'Ask for something shorter. If the model was repeating itself, choose another.',
      ];
    case 'refused':
      return [
        'The model, or its content filter, refused to answer.',
        'Reword the prompt or the skill, or choose another model.',
      ];
    case 'empty':
      return ['The model sent an empty reply.', 'Run it again, or choose a larger model.'];
    case 'no-summary':
      return ['The model wrote no summary.', 'Run again, and drop the oldest turns.'];
    case 'malformed-call':
      return [
        'The model wrote a tool call that its provider could not read.',
        'Run it again, or choose a larger model.',
      ];
    case 'unknown-finish':
      return [
        `${who} ended the reply for a reason that Skillpeel does not know, so it may be incomplete.`,
        'Run it again. If it keeps happening, use "Check this model" in the model settings and report the result.',
      ];
    case 'engine':
      return [
        'The model in this page failed.',
        'Run it again. If it fails again, load the model afresh from the model settings.',
      ];
    case 'request-limit':
      return [
        `The model was still calling tools after ${failure.limit} requests.`,
        'Try another model, or raise the limit in the agent’s settings.',
      ];
    case 'stopped':
      return ['You stopped this run.', 'Run it again when you are ready.'];
  }
}

export function describeFailure(failure: Failure): FailureWords {
  const [happened, nextStep] = sentences(failure);
  return { message: failure.said ? `${happened} It said: “${failure.said}”` : happened, nextStep };
}

/** Both parts in one line. */
export function failureText(failure: Failure): string {
  const { message, nextStep } = describeFailure(failure);
  return `${message} ${nextStep}`;
}
