/** How this page was loaded: at which address, and whether by a reload, Back or Forward. */
export function pageLoad(): { url: URL; isRepeat: boolean } {
  const [entry] = performance.getEntriesByType('navigation');
  return {
    url: new URL(entry?.name ?? location.href, location.href),
    isRepeat: entry instanceof PerformanceNavigationTiming && entry.type !== 'navigate',
  };
}
