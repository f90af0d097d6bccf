/** Long enough for a model that thinks without streaming, or for a queue at a shared server. */
export const LONGEST_SILENCE_MINUTES = 10;

export interface Silence {
  /** Aborted when the user stops the request, or when the silence has been too long. */
  signal: AbortSignal;
  /** Starts the wait afresh. */
  heard(): void;
  /** Ends the watch and the request, if it is still open. Tells whether the silence had ended it. */
  end(): boolean;
}

/** A connection can die without closing, and would then hold its place in a batch for ever. */
export function watchSilence(stop: AbortSignal): Silence {
  const request = new AbortController();
  const abort = (): void => request.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function heard(): void {
    clearTimeout(timer);
    timer = setTimeout(abort, LONGEST_SILENCE_MINUTES * 60_000);
  }
  function end(): boolean {
    clearTimeout(timer);
    stop.removeEventListener('abort', abort);
    const fellSilent = request.signal.aborted && !stop.aborted;
    abort();
    return fellSilent;
  }
  if (stop.aborted) abort();
  stop.addEventListener('abort', abort);
  heard();
  return { signal: request.signal, heard, end };
}
