import { Analyser } from '../../src/ui/state/analysis/analyser';
import type { Counts } from '../../src/ui/state/analysis/count-book';
import { surveyRequest } from '../../src/ui/state/analysis/mirror';
import { samplesFrom } from '../../src/ui/state/samples';

export const countSamples = async (texts: Record<string, string>): Promise<Counts> =>
  (await new Analyser().survey(surveyRequest(samplesFrom(texts)))).counts;
