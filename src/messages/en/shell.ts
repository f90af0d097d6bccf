import { messages } from '../messages.ts';

export default messages({
  views: 'Views',
  dismiss: 'Dismiss',
  menu: {
    label: 'Display',
    presenter: 'Presenter mode',
    presenterHint: 'Large type; arrow keys step through a run.',
    offline: 'Make ready for offline…',
    offlineHint: 'For a room with no network.',
    licences: 'Licences',
  },
  themes: { system: 'System theme', light: 'Light', dark: 'Dark' },
  missing: {
    part: 'This part of the app did not arrive. Check your connection, then <reload>reload</reload>. Your work is kept.',
    file: '{path} did not arrive. Check your connection, and reload.',
    lessons: 'The lessons did not arrive. Check your connection, and reload.',
    demo: 'This site’s demo did not arrive. Check your connection, and reload.',
    language: 'The app in {language} did not arrive. Check your connection, and reload.',
  },
  newVersion: 'A new version is ready. Your work is kept.',
  update: 'Update',
  embed: {
    empty: 'This embed holds no demo. Copy the snippet again from Share.',
    declined: 'The demo was not opened.',
    open: 'Open in Skillpeel',
    noRun: 'This demo was shared without a run.',
  },
});
