import { messages } from '../messages.ts';

const WHO = '{who, select, server {The server} other {{name}}}';

export default messages({
  said: 'It said: “{said}”',
  plain: {
    key: {
      happened: `${WHO} did not accept the key.`,
      next: 'Enter the key again, and check that it is for this provider.',
    },
    forbidden: {
      happened: `${WHO} does not allow this key to do that.`,
      next: "Check the key's permissions and region, or use another key.",
    },
    'workspace-id': {
      happened: `${WHO} needs to know which of its workspaces this key acts in.`,
      next: 'Enter the workspace id in the model settings, or make a key for a single workspace.',
    },
    'pages-barred': {
      happened: `${WHO} does not let web pages use this organization's keys.`,
      next: 'Use the skillpeel command, a key of another organization, or OpenRouter.',
    },
    'sign-in': {
      happened: `${WHO} did not complete the sign-in. One lasts ten minutes, and works once.`,
      next: 'Sign in again, or paste a key.',
    },
    credit: {
      happened: `${WHO} says that the account has too little credit left.`,
      next: 'Add credit to the account, or use another key.',
    },
    'daily-quota': {
      happened: 'The daily quota for this model is used up.',
      next: 'Choose another model, add credit, or go on tomorrow.',
    },
    'no-quota': {
      happened: "This key's plan has no quota for this model, so waiting will not help.",
      next: 'Choose a model that the plan includes, or turn on billing.',
    },
    'data-policy': {
      happened: "The account's privacy settings rule out every host of this model.",
      next: 'Choose another model, or change the settings at openrouter.ai/settings/privacy. Free models may train on what you send.',
    },
    'unknown-model': {
      happened: `${WHO} has no such model, or this key may not use it.`,
      next: 'Choose one from the list in the model settings.',
    },
    'not-found': {
      happened: `${WHO} has no such model at this address.`,
      next: 'Check the model id and the address in the model settings. Most addresses end in /v1.',
    },
    'web-page': {
      happened: 'The address answered with a web page, not with a model.',
      next: 'Check the address in the model settings. Most end in /v1.',
    },
    'not-loaded': {
      happened: 'The part of Skillpeel that talks to models could not be downloaded.',
      next: 'Check your connection and reload the page. Your work is saved.',
    },
    dropped: {
      happened: 'The connection dropped before the reply was complete.',
      next: 'Run it again.',
    },
    'rate-limit': {
      happened: `${WHO} is limiting how fast requests may come.`,
      next: 'Wait a minute and run it again.',
    },
    server: {
      happened: `${WHO} is overloaded or had an error of its own.`,
      next: 'Run it again in a moment.',
    },
    'bad-request': {
      happened: `${WHO} refused the request.`,
      next: 'Choose another model. In a chat, you can also start anew, or read what was sent in "What the model sees".',
    },
    'over-rate': {
      happened: 'This one request is larger than the account may send in a minute, so waiting will not help.',
      next: "Switch some skills off, start a new chat, choose another model, or raise the account's limit.",
    },
    'no-tools': {
      happened: 'This model cannot call tools here, so it cannot pick a skill.',
      next: 'Choose a model that supports tool calls, or switch them on in the server.',
    },
    'no-choice': {
      happened: 'The model has no tool calls, and the server did not hold it to a choice of skills.',
      next: 'Update llama.cpp, or use a model with tool calls.',
    },
    'no-embeddings': {
      happened: 'No embeddings came back, so nothing could be picked by meaning.',
      next: 'Choose an embedding model, not a chat model. llama-server needs --embedding.',
    },
    'no-odds': {
      happened: 'This server gives no odds (log-probabilities) for its tokens.',
      next: 'Use llama.cpp or the model in this browser, or compare repeated answers.',
    },
    'no-continuation': {
      happened: 'This server cannot go on with an answer that is already begun, so it cannot score one.',
      next: 'Use llama.cpp or the model in this browser, or compare repeated answers.',
    },
    'cut-off': {
      happened: 'The reply was cut off at the limit of the output or the window.',
      next: 'Ask for something shorter, or choose a model with more room.',
    },
    refused: {
      happened: 'The model, or its content filter, refused to answer.',
      next: 'Reword the prompt or the skill, or choose another model.',
    },
    empty: {
      happened: 'The model sent an empty reply.',
      next: 'Run it again, or choose a larger model.',
    },
    'no-summary': {
      happened: 'The model wrote no summary.',
      next: 'Run again, and drop the oldest turns.',
    },
    'malformed-call': {
      happened: 'The model wrote a tool call that its provider could not read.',
      next: 'Run it again, or choose a larger model.',
    },
    'unknown-finish': {
      happened: `${WHO} ended the reply for a reason that Skillpeel does not know, so it may be incomplete.`,
      next: 'Run it again. If it keeps happening, use "Check this model" in the model settings and report the result.',
    },
    engine: {
      happened: 'The model in this page failed.',
      next: 'Run it again. If it fails again, load the model afresh from the model settings.',
    },
    stopped: {
      happened: 'You stopped this run.',
      next: 'Run it again when you are ready.',
    },
  },
  blocked: {
    happened: `${WHO} could not be reached, or the browser blocked the request.`,
    hosted:
      'Check your connection, the key, and any VPN or ad blocker. OpenRouter is another way to most models.',
    own: 'Check that the server is running, that the address and its port are right, and that it allows this page (CORS).',
  },
  silent: {
    happened: 'The model sent nothing for {minutes, plural, one {# minute} other {# minutes}}.',
    next: 'Run it again.',
  },
  embedderGone: {
    happened: 'The embedding model is no longer kept in this browser.',
    next: 'Choose it again in the model settings.',
  },
  cutTo: {
    happened: 'The server read only {tokens, number} tokens of the request, so its reply does not count.',
    next: "Raise the server's context length, or switch some skills off. Then try again.",
  },
  unsent: {
    happened:
      'This request takes about {tokens, number} tokens and the window holds {window, number}, so it was not sent.',
    next: 'Start a new chat, switch some skills off, or set a larger window.',
  },
  overflow: {
    happened: "The request does not fit the model's window.",
    inPage: 'Switch some skills off, start a new chat, or load the model again with a larger window.',
    remote: 'Switch some skills off, start a new chat, or choose a model with a larger window.',
  },
  tooLong: {
    reply: 'The reply passed {limit, number} characters, so it was cut off.',
    argument: "A tool call's arguments passed {limit, number} characters, so the reply was cut off.",
    next: 'Ask for something shorter. If the model was repeating itself, choose another.',
  },
  requestLimit: {
    happened: 'The model was still calling tools after {limit, plural, one {# request} other {# requests}}.',
    next: 'Try another model, or raise the limit in the agent’s settings.',
  },
});
