// Tests one regular expression at a time, away from the page, which ends this worker when one takes too long.
addEventListener('message', ({ data }: MessageEvent<{ pattern: RegExp; text: string }>) =>
  postMessage(data.pattern.test(data.text)),
);
postMessage('ready');
