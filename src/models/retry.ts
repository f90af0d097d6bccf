import type { Failure, FailureKind, Model } from './model';

/** Requests in all, the first included. */
const ATTEMPTS = 3;
const FIRST_WAIT_MS = 1000;
/** A provider that asks for longer than this means a spent quota, which the user should hear of at once. */
const LONGEST_WAIT_MS = 60_000;

const PASSING: FailureKind[] = ['rate-limit', 'server', 'dropped', 'silent', 'blocked', 'not-loaded'];
const LASTING: FailureKind[] = [
  'key',
  'forbidden',
  'workspace-id',
  'pages-barred',
  'credit',
  'daily-quota',
  'no-quota',
  'data-policy',
  'unknown-model',
  'not-found',
  'web-page',
  'no-embeddings',
];

/** The same request may well succeed a little later. */
export const isRetryable = ({ kind }: Failure): boolean => PASSING.includes(kind);

/** Every other request to this model would fail too. */
export const isFatal = ({ kind }: Failure): boolean => LASTING.includes(kind);

/** Resolves after the time, or as soon as the signal is aborted. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal.aborted ? 0 : ms);
    signal.addEventListener('abort', wake);
  });
}

/** Doubles each time, with jitter so that requests which failed together do not return together. */
function backoff(attempt: number): number {
  return Math.round(
    Math.min(FIRST_WAIT_MS * 2 ** (attempt - 1), LONGEST_WAIT_MS) * (0.5 + Math.random() / 2),
  );
}

export function withRetries(
  model: Model,
  { onRetry }: { onRetry?: (failure: Failure, waitMs: number) => void } = {},
): Model {
  return {
    ...model,
    async reply(request, options) {
      for (let attempt = 1; ; attempt++) {
        const reply = await model.reply(request, options);
        const { failure } = reply;
        if (!failure || !isRetryable(failure) || attempt >= ATTEMPTS) return reply;
        const waitMs = failure.retryAfterMs ?? backoff(attempt);
        if (waitMs > LONGEST_WAIT_MS) return reply;
        onRetry?.(failure, waitMs);
        await sleep(waitMs, options.signal);
        if (options.signal.aborted) return { ...reply, failure: { kind: 'stopped' } };
        if (reply.parts.length > 0) options.onText?.('');
      }
    },
  };
}
