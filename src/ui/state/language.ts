// The script that starts the page imports this, so it imports no message.
import { languageFor, type Language } from '../../messages/languages';
import { readPreference, writePreference } from './preference';

/** The address's `?lang=`, which is then remembered; or the one remembered; or the browser's. */
export function wantedLanguage(): Language {
  const asked = languageFor([new URLSearchParams(location.search).get('lang')]);
  if (asked) writePreference('language', asked);
  return asked ?? languageFor([readPreference('language'), ...navigator.languages]) ?? 'en';
}

/** Each language is a build of its own, so the page loads again. */
export function switchLanguage(language: Language): void {
  const address = new URL(location.href);
  address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
  location.reload();
}
