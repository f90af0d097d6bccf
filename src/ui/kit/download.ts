/** Long enough for a browser to start saving even a large file. */
const KEPT_MS = 60_000;

export function download(
  name: string,
  content: Uint8Array | Blob | string,
  type = 'application/octet-stream',
): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
