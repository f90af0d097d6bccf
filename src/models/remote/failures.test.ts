import { expect, test } from 'vitest';
import { isFatal, isRetryable } from '../retry';
import { httpFailure } from './failures';

const ENDPOINT = { provider: 'compatible', address: 'http://lab-server:8080/v1', key: 'sk-abcdef123456' };
const failure = (status: number, error: object, headers?: Record<string, string>) =>
  httpFailure(ENDPOINT, status, JSON.stringify({ error }), new Headers(headers));

test.each([
  ['key', 400, { message: 'API key not valid. Please pass a valid API key.' }],
  ['forbidden', 403, { message: 'Request not allowed' }],
  ['credit', 429, { message: 'You exceeded your current quota', code: 'insufficient_quota' }],
  ['credit', 400, { message: 'Your credit balance is too low' }],
  ['credit', 429, { message: '余额不足或无可用资源包', code: '1113' }],
  ['daily-quota', 429, { message: 'Rate limit exceeded: free-models-per-day' }],
  [
    'rate-limit',
    429,
    { message: 'You exceeded your current quota, please check your plan and billing details' },
  ],
  ['rate-limit', 429, { message: 'Reduce the prompt length or the maximum number of tokens' }],
  ['overflow', 400, { message: 'prompt is too long: 210000 tokens > 200000 maximum' }],
  [
    'overflow',
    400,
    { message: 'request exceeds the available context size', type: 'exceed_context_size_error' },
  ],
  ['overflow', 400, { message: 'The input token count exceeds the maximum number of tokens allowed' }],
  ['unknown-model', 400, { message: 'x/y is not a valid model ID' }],
  ['unknown-model', 400, { message: 'Model Not Exist' }],
  ['not-found', 404, {}],
  ['no-tools', 400, { message: 'library/tiny does not support tools' }],
  ['no-tools', 404, { message: 'No endpoints found that support tool use' }],
  ['bad-request', 422, { message: 'Extra inputs are not permitted' }],
  ['refused', 403, { message: 'This model requires moderation, and your input was flagged' }],
  ['server', 408, {}],
  ['server', 503, { message: 'Loading model' }],
])('%s: %i %j', (kind, status, error) => expect(failure(status, error).kind).toBe(kind));

test('the wait comes from the header or the body', () => {
  expect(failure(429, {}, { 'retry-after': '7' }).retryAfterMs).toBe(7000);
  expect(failure(429, { details: [{ retryDelay: '1.5s' }] }).retryAfterMs).toBe(1500);
  expect(failure(429, {}, { 'retry-after': 'soon' })).not.toHaveProperty('retryAfterMs');
});

const QUOTA = 'You exceeded your current quota, please check your plan and billing details.';
const quotaOf = (limit: string, quotaId: string) => ({
  message: `Quota exceeded for metric: free_tier_requests, limit: ${limit}, model: m`,
  details: [{ violations: [{ quotaId }] }, { retryDelay: '5s' }],
});

test.each([
  [
    'data-policy',
    'halt',
    404,
    { message: 'No endpoints found matching your data policy (Free model training)' },
  ],
  ['data-policy', 'halt', 404, { message: 'No endpoints available matching your guardrail restrictions' }],
  ['no-quota', 'halt', 429, quotaOf('0', 'RequestsPerDay')],
  ['no-quota', 'halt', 429, quotaOf('0', 'RequestsPerMinute')],
  ['daily-quota', 'halt', 429, quotaOf('20', 'RequestsPerDay')],
  ['rate-limit', 'retry', 429, quotaOf('10', 'RequestsPerMinute')],
  [
    'pages-barred',
    'halt',
    401,
    { type: 'authentication_error', message: 'CORS requests are not allowed for this Organization' },
  ],
  [
    'workspace-id',
    'halt',
    400,
    { message: 'anthropic-workspace-id is required with an identity-linked API key' },
  ],
  [
    'over-rate',
    'go on',
    429,
    { code: 'rate_limit_exceeded', message: 'Request too large for gpt-5 on tokens per min (TPM)' },
  ],
  [
    'rate-limit',
    'retry',
    429,
    { code: 'insufficient_quota', message: `${QUOTA} See /error-code#token-limit` },
  ],
  ['credit', 'halt', 429, { code: 'insufficient_quota', message: 'Free allocated quota exceeded.' }],
])('%s: %s after %i %j', (kind, step, status, error) => {
  const found = failure(status, error);
  expect([found.kind, isFatal(found) ? 'halt' : isRetryable(found) ? 'retry' : 'go on']).toEqual([
    kind,
    step,
  ]);
});

test.each([
  ['qwen', 'rate-limit'],
  ['openai', 'credit'],
])('insufficient_quota from %s is %s', (provider, kind) => {
  const body = JSON.stringify({ error: { code: 'insufficient_quota', message: QUOTA } });
  expect(httpFailure({ ...ENDPOINT, provider }, 429, body).kind).toBe(kind);
});

test.each([
  [
    'sk-abcdef123456 (sk-ab*****3456) is unknown to lab-server:8080',
    '[hidden] ([hidden]) is unknown to [hidden]',
  ],
  ['Too large in organization org-FPY5TvqSJG on tokens', 'Too large in organization [hidden] on tokens'],
  ['Project `proj_a1B2` and account org-1f<ak-2e>', 'Project `[hidden]` and account [hidden]<[hidden]>'],
  ['Your organization (0a1b2c3d-0000-4000-8000-0123456789ab)', 'Your organization ([hidden])'],
  ["For consumer 'project_number:123456789012'", "For consumer 'project_number:[hidden]'"],
  ['The user_location is not supported', 'The user_location is not supported'],
])('%s is quoted without the key, the host or the account', (message, said) => {
  expect(failure(400, { message }).said).toBe(said);
});

test("a proxy's error page is not quoted", () => {
  expect(httpFailure(ENDPOINT, 502, '<html>Bad gateway</html>')).toEqual({
    kind: 'server',
    provider: 'compatible',
  });
});
