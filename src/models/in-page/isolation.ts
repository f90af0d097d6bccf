/**
 * The header that gives a page threads, in Chromium. Unlike the two older isolation headers, it leaves pop-ups and
 * sign-ins alone, works in another site's frame, and asks nothing of the hosts that the page calls.
 */
export const ISOLATION = ['Document-Isolation-Policy', 'isolate-and-credentialless'] as const;
