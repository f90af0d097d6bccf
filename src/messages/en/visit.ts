import { messages } from '../messages.ts';

export default messages({
  note: {
    label: 'About this demo',
    shared: 'A shared demo. Your first edit makes your own copy.',
    front: 'Front page',
    copy: 'This is now your own copy.',
    reset: 'Reset to the demo',
    kept: 'Your changes are kept as “{name}”, in the workspace menu.',
    contents: 'In this demo',
    run: 'A run',
    comparison: 'The comparison',
    trial: 'The trial results',
  },
  failed: {
    title: 'The demo could not be opened',
    safe: 'Nothing of yours has changed.',
    goOn: 'Go on without it',
  },
  elsewhere: {
    title: 'Open a demo from another site?',
    asks: 'This link asks Skillpeel to fetch a file from <b>{host}</b>, which will see your network address.',
    safe: 'It opens as a new workspace. Opening it calls no model and runs no script.',
    fetch: 'Fetch and open',
    fetching: 'Fetching…',
  },
  badAddress: 'The address after #open= must be that of a workspace file on the web (http or https).',
  unreachable:
    '{host} could not be reached, or does not let this page read the file. Download it, and drop it here.',
  status: '{host} answered HTTP {status} for {path}. Check the address.',
  site: {
    failed: 'This site’s demo could not be opened.',
    replaced: 'The sharer has replaced this demo since your last visit.',
    earlier: 'The earlier one is in the workspace menu.',
    copy: 'Your copy is kept as “{name}”, in the workspace menu.',
    openCopy: 'Open my copy',
  },
  notCounted: 'The skills could not be counted.',
  notDownloaded: 'Nothing was downloaded.',
});
