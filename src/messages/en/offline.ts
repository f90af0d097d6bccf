import { messages } from '../messages.ts';

export default messages({
  title: 'Make ready for offline',
  parts: {
    app: 'The app, with its lessons, samples and recordings',
    editor: 'The code editor',
    demo: 'This site’s demo',
    pyodide: 'Python, to run scripts',
    wllama: 'The engine for a model in the browser',
  },
  kept: 'Kept',
  notYet: 'Not yet',
  about:
    'They are kept in this browser, through updates, and so are your workspaces. A model is not part of it: download one under <b>In this browser</b>, or run a local server.',
  notReady: 'Not ready.',
  ready: 'Ready. This address now opens with no network.',
  impossible:
    'This page cannot be kept: that needs https or localhost, and a browser that allows it. If it is served by this computer or your room’s network, it needs no internet anyway.',
  progress: 'Files kept',
  done: 'Done',
  keep: 'Keep everything',
});
