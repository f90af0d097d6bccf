import type { Failure } from '../model';
import { presetOf } from '../presets';
import type { Endpoint } from './endpoint';
import { quote } from './quote';

/** Carries a failure out through the SDK, which knows only exceptions. */
export class Failed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.kind);
  }
}

interface Rule {
  kind: Exclude<Failure['kind'], 'silent' | 'request-limit' | 'too-long'>;
  /** The rule applies when the status is one of these, or the reply's text matches. */
  statuses?: number[];
  text?: RegExp;
}

/** The first rule that applies wins. Wording comes before status, because providers disagree on the status. */
const RULES: Rule[] = [
  // Anthropic sends this as a 401, for a good key of an organization with zero data retention.
  { kind: 'pages-barred', text: /CORS requests are not allowed/i },
  { kind: 'workspace-id', text: /anthropic-workspace-id/i },
  {
    kind: 'key',
    statuses: [401],
    text: /API_KEY_INVALID|API key (not valid|expired)|invalid_api_key|authentication_error/i,
  },
  // Gemini names a daily quota and a delay beside a limit of zero, and neither will ever clear it.
  { kind: 'no-quota', text: /\blimit: 0(?![.,]?\d)|"quotaValue":\s*"0"/ },
  { kind: 'daily-quota', text: /PerDay|per-day/ },
  { kind: 'credit', text: /free allocated quota|FreeTierOnly|BillOverdue/i },
  // Qwen's throttle, which clears in a minute, has the code and the words of OpenAI's spent credit.
  { kind: 'rate-limit', text: /error-code#token-limit|allocated quota exceeded|Throttling\./i },
  {
    kind: 'credit',
    statuses: [402],
    text: /insufficient.(quota|balance|credit)|credit balance|exceeded_current_quota|arrearage|余额不足/i,
  },
  { kind: 'over-rate', text: /Request too large for /i },
  { kind: 'rate-limit', statuses: [429], text: /rate_limit_(error|exceeded)/ },
  { kind: 'cut-off', text: /Token limit reached/ },
  {
    kind: 'overflow',
    statuses: [413],
    text: /context.(length|window|size)|(prompt|input) is too long|maximum number of tokens|model token limit/i,
  },
  { kind: 'data-policy', text: /matching your (data policy|guardrail)/i },
  { kind: 'no-tools', text: /support (tool|function)|tools? .{0,30}(not supported|requires --)/i },
  { kind: 'malformed-call', text: /MALFORMED_FUNCTION_CALL/ },
  {
    kind: 'unknown-model',
    text: /model_not_found|"model: |(valid|unknown) model|no endpoints found|\bmodel.{0,100}not (exist|found)|模型不存在/i,
  },
  { kind: 'refused', text: /moderation|content_(filter|policy)|data_inspection_failed/i },
  { kind: 'forbidden', statuses: [403] },
  { kind: 'not-found', statuses: [404, 405] },
];

function quoting(endpoint: Endpoint, kind: Rule['kind'], words: string): Failure {
  const said = quote(endpoint, words);
  // TypeScript matches at most 25 kinds against a union by itself.
  return { kind, provider: endpoint.provider, ...(said && { said }) } as Failure;
}

function retryAfterMs(body: string, headers?: Headers): number | undefined {
  // Gemini puts the delay in the body.
  const after = headers?.get('retry-after') ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1];
  if (!after) return undefined;
  const ms = Number.isFinite(Number(after)) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return ms >= 0 ? ms : undefined;
}

export function httpFailure(endpoint: Endpoint, status: number, body: string, headers?: Headers): Failure {
  const { provider } = endpoint;
  // Qwen has other codes for an account that owes money, so this one is its throttle whatever the words.
  const text = presetOf(provider).throttlesAsQuota
    ? body.replaceAll('insufficient_quota', 'rate_limit_exceeded')
    : body;
  const rule = RULES.find((rule) => rule.statuses?.includes(status) || rule.text?.test(text));
  const kind = rule?.kind ?? (status >= 500 || status === 408 ? 'server' : 'bad-request');
  const wait = retryAfterMs(body, headers);
  return { ...quoting(endpoint, kind, body), ...(wait !== undefined && { retryAfterMs: wait }) };
}

/** For whatever the SDK threw, or put in the stream after a 200. */
export function failureOf(endpoint: Endpoint, error: unknown): Failure {
  if (error instanceof Failed) return error.failure;
  const { code, statusCode, responseBody, value } = Object(error);
  // The SDK's own errors hold the provider's words in one of these, if the provider said anything.
  const said: unknown = error instanceof Error ? (responseBody ?? value) : error;
  if (!said) return { kind: 'dropped' };
  const status = [statusCode, Number(code)].find((each) => each >= 400 && each < 600) ?? 500;
  return httpFailure(endpoint, status, typeof said === 'string' ? said : JSON.stringify(said));
}

/** The reasons for which a reply is whole. Any other, known or not, is a failure. */
const FINISHED =
  /^(stop|stop_sequence|end|end_turn|eos|eos_token|completed?|finished|normal|tool_calls?|tool_use|function_call)$/i;

const UNFINISHED: [RegExp, Rule['kind']][] = [
  [/malformed_function|unexpected_tool_call/i, 'malformed-call'],
  [/length|max_\w*tokens|context_window/i, 'cut-off'],
  [/sensitive|safety|filter|refusal|guardrail|prohibited/i, 'refused'],
  [/network/i, 'dropped'],
  [/error|insufficient_system_resource/i, 'server'],
];

/** From the provider's own word, since the SDK's adapters pass some that they do not know as a tool call. */
export function finishFailure(endpoint: Endpoint, reason: string): Failure | null {
  if (FINISHED.test(reason)) return null;
  const kind = UNFINISHED.find(([pattern]) => pattern.test(reason))?.[1] ?? 'unknown-finish';
  return quoting(endpoint, kind, reason);
}
