import { cutOff, dropped } from '../failure';
import type { Failure } from '../model';
import { presetOf } from '../presets';
import type { Endpoint } from '../remote';

/** Carries a failure out through the SDK, which knows only exceptions. */
export class Failed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

interface Rule {
  kind: Exclude<Failure['kind'], 'silent' | 'request-limit' | 'too-long'>;
  message: string;
  nextStep: string;
  /** The rule applies when the status is one of these, or the reply's text matches. */
  statuses?: number[];
  text?: RegExp;
}

/** The first rule that applies wins. Wording comes before status, because providers disagree on the status. */
const RULES: Rule[] = [
  {
    kind: 'key',
    statuses: [401],
    text: /API_KEY_INVALID|API key (not valid|expired)|invalid_api_key|authentication_error/i,
    message: '{who} did not accept the key.',
    nextStep: 'Enter the key again, and check that it is for this provider.',
  },
  {
    kind: 'credit',
    text: /PerDay|per-day/,
    message: 'The daily quota for this model is used up.',
    nextStep: 'Choose another model, add credit, or go on tomorrow.',
  },
  {
    kind: 'credit',
    statuses: [402],
    text: /insufficient.(quota|balance|credit)|credit balance|exceeded_current_quota|arrearage|余额不足/i,
    message: '{who} says that the account has no credit left.',
    nextStep: 'Add credit to the account, or use another key.',
  },
  {
    kind: 'rate-limit',
    statuses: [429],
    text: /rate_limit_(error|exceeded)/,
    message: '{who} is limiting how fast requests may come.',
    nextStep: 'Wait a minute and run it again.',
  },
  { ...cutOff, text: /Token limit reached/ },
  {
    kind: 'overflow',
    statuses: [413],
    text: /context.(length|window|size)|(prompt|input) is too long|maximum number of tokens|model token limit/i,
    message: "The request does not fit the model's window.",
    nextStep: 'Switch some skills off, start a new chat, or choose a model with a larger window.',
  },
  {
    kind: 'bad-request',
    text: /support (tool|function)|tools? .{0,30}(not supported|requires --)/i,
    message: 'This model cannot call tools here, so it cannot pick a skill.',
    nextStep: 'Choose a model that supports tool calls, or switch them on in the server.',
  },
  {
    kind: 'unknown-model',
    text: /model_not_found|"model: |(valid|unknown) model|no endpoints found|\bmodel.{0,100}not (exist|found)|模型不存在/i,
    message: '{who} has no such model, or this key may not use it.',
    nextStep: 'Choose one from the list in the model settings.',
  },
  {
    kind: 'refused',
    text: /moderation|content_(filter|policy)|data_inspection_failed/i,
    message: "{who}'s content filter stopped the request.",
    nextStep: 'Reword the prompt or the skill, or choose another model.',
  },
  {
    kind: 'key',
    statuses: [403],
    message: '{who} does not allow this key to do that.',
    nextStep: "Check the key's permissions and region, or use another key.",
  },
  {
    kind: 'unknown-model',
    statuses: [404, 405],
    message: '{who} has no such model at this address.',
    nextStep: 'Check the model id and the address in the model settings. Most addresses end in /v1.',
  },
];

const SERVER: Rule = {
  kind: 'server',
  message: '{who} is overloaded or had an error of its own.',
  nextStep: 'Run it again in a moment.',
};

const BAD_REQUEST: Rule = {
  kind: 'bad-request',
  message: '{who} refused the request.',
  nextStep: 'Start a new chat or choose another model. "What the model sees" shows what was sent.',
};

const LONGEST_QUOTE = 300;

function who({ provider }: Endpoint): string {
  const { address, label } = presetOf(provider);
  return address ? label : 'The server';
}

/** A page cannot tell an outage, a CORS block and (on some providers) a bad key apart. */
export function unreachable(endpoint: Endpoint): Failure {
  return {
    kind: 'blocked',
    message: `${who(endpoint)} could not be reached, or the browser blocked the request.`,
    nextStep: presetOf(endpoint.provider).keyPage
      ? 'Check your connection, the key, and any VPN or ad blocker. OpenRouter is another way to most models.'
      : 'Check that the server is running, that the address is right, and that it allows this page (CORS).',
  };
}

/** The provider's own words. Failures are saved and shared with a run, so the key and the host are taken out. */
function quote({ key, address }: Endpoint, body: string): string {
  let said = body.trimStart().startsWith('<') ? '' : body;
  try {
    const json = JSON.parse(body);
    const error = (json[0] ?? json).error ?? json;
    said =
      [error.metadata?.raw, error.message, error.detail, error].find((v) => typeof v === 'string') ?? body;
  } catch {
    // It is plain text.
  }
  const { host, hostname } = new URL(address);
  const secrets = [key, encodeURIComponent(key), host, hostname].filter((secret) => secret.length > 2);
  const safe = secrets
    .reduce((text, secret) => text.replaceAll(secret, '[hidden]'), said)
    .slice(0, LONGEST_QUOTE)
    // Providers quote a key's two ends around a row of stars.
    .replace(/[\w-]*\*{3,}[\w-]*/g, '[hidden]')
    .trim();
  return safe && ` It said: “${safe}”`;
}

function retryAfterMs(body: string, headers?: Headers): number | undefined {
  // Gemini puts the delay in the body.
  const after = headers?.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  if (!after) return undefined;
  const ms = Number.isFinite(Number(after)) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return ms >= 0 ? ms : undefined;
}

export function httpFailure(endpoint: Endpoint, status: number, body: string, headers?: Headers): Failure {
  const { kind, message, nextStep } =
    RULES.find((rule) => rule.statuses?.includes(status) || rule.text?.test(body)) ??
    (status >= 500 || status === 408 ? SERVER : BAD_REQUEST);
  const wait = retryAfterMs(body, headers);
  return {
    kind,
    message: message.replace('{who}', who(endpoint)) + quote(endpoint, body),
    nextStep,
    ...(wait !== undefined && { retryAfterMs: wait }),
  } as Failure;
}

/** For whatever the SDK threw, or put in the stream after a 200. */
export function failureOf(endpoint: Endpoint, error: unknown): Failure {
  if (error instanceof Failed) return error.failure;
  const { code, statusCode, responseBody, value } = Object(error);
  // The SDK's own errors hold the provider's words in one of these, if the provider said anything.
  const said: unknown = error instanceof Error ? (responseBody ?? value) : error;
  if (!said) return dropped;
  const status = [statusCode, Number(code)].find((each) => each >= 400 && each < 600) ?? 500;
  return httpFailure(endpoint, status, typeof said === 'string' ? said : JSON.stringify(said));
}
