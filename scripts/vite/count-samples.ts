// It counts as it is imported, since the runner that imports it is closed straight after.
import { Analyser } from '../../src/ui/state/analysis/analyser';
import { surveyRequest } from '../../src/ui/state/analysis/mirror';
import { samplesFrom } from '../../src/ui/state/samples';
import { listing } from './examples';

export const { counts } = await new Analyser().survey(surveyRequest(samplesFrom(JSON.parse(listing()))));
