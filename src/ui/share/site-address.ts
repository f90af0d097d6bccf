/** Where a site will be, ending in a slash, from what its sharer typed. Null if that is no web address. */
export function siteAddress(typed: string): string | null {
  const address = typed
    .trim()
    .replace(/[?#].*/, '')
    .replace(/\/index\.html$/, '');
  const hasScheme = /^[a-z]+:\/\//i.test(address);
  const whole = hasScheme ? address : `https://${address}`;
  if (!/^https?:/i.test(whole) || !URL.canParse(whole)) return null;
  // A name and password in the address must not be published with it.
  const { origin, hostname, pathname } = new URL(whole);
  // Browsers take nearly any word for a host, such as the `https` of `https//example.org`.
  if (hostname.includes('%') || !(hasScheme || hostname.includes('.'))) return null;
  return origin + pathname.replace(/\/?$/, '/');
}
