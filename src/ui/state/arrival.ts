// How a visitor can arrive. Only this much is on the first screen; what follows from it loads late.
import { DEMO_META } from '../../workspace/formats/site-layout';

export const isEmbedded = new URLSearchParams(location.search).has('embed');

export const isDemoSite = document.querySelector(`meta[name="${DEMO_META}"]`) !== null;

/** An exported site's front page, which is in its HTML. */
export const siteFront = document.querySelector('body > .front');

/** The fragment of the open demo's front page. */
export const FRONT = 'demo';

/** Whether the fragment holds a demo, or the address of one. */
export const isInvitation = (hash: string): boolean => /^(demo|open)=/.test(hash);
