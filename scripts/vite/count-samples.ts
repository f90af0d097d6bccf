// It counts as it is imported, since the runner that imports it is closed straight after.
import { Analyser } from '../../src/ui/state/analysis/analyser';
import { surveyRequest } from '../../src/ui/state/analysis/mirror';
import { samplesFrom } from '../../src/ui/state/samples';
import { listing, SAMPLE_LANGUAGES } from './examples';

export const counts: Record<string, object> = {};

for (const language of SAMPLE_LANGUAGES) {
  const samples = samplesFrom(listing(language), language);
  counts[language] = (await new Analyser().survey(surveyRequest(samples))).counts;
}
