// Whether a recording is about the skills that a visitor downloads, as they now read.
import m from '#messages/front';
import type { Run } from '../../../agent/events';
import type { Comparison } from '../../../experiments/answers/comparison';
import { loadEntry } from '../../../context/delivery';
import { PROFILES } from '../../../context/profiles';
import type { Workspace } from '../../../workspace/workspace';
import type { Survey } from '../../state/analysis/protocol';
import { sampleLanguage } from '../../state/samples';

/** The app's own recordings were made with the English samples, and so measure no other. */
export const isOfOtherSamples = ({ recorded }: Pick<Run, 'recorded'>, { skills }: Workspace): boolean =>
  recorded === 'sample' && skills.some(({ sample }) => sample) && sampleLanguage(skills) !== 'en';

/** What a visitor must know beside a comparison's answers and figures. */
export function comparisonCaveat(
  comparison: Comparison,
  demo: Workspace,
  survey: Survey | null,
): string | false {
  if (isOfOtherSamples(comparison, demo)) return m.otherSamples();
  const { body = comparison.body } = survey?.skills.get(comparison.skill)?.manifest ?? {};
  return body !== comparison.body && m.edited();
}

/** The same, beside a run's answer. A skill counts as it was last sent. */
export function runCaveat(run: Run, demo: Workspace, survey: Survey | null): string | false {
  if (isOfOtherSamples(run, demo)) return m.otherSamples();
  const differs = new Map<string, boolean>();
  let profile = PROFILES[demo.details.settings.profile];
  for (const event of run.events) {
    if (event.type === 'setup')
      profile = Object.entries(PROFILES).find(([id]) => id === event.profile)?.[1] ?? profile;
    for (const sent of event.type === 'setup' ? event.revised.map(({ entry }) => entry) : [event]) {
      if (sent.type !== 'load') continue;
      const skill = demo.skills.find(({ id }) => id === sent.skill);
      const manifest = survey?.skills.get(sent.skill)?.manifest;
      if (skill && manifest)
        differs.set(skill.id, loadEntry(profile, { ...skill, ...manifest }, sent).text !== sent.text);
    }
  }
  return [...differs.values()].includes(true) && m.edited();
}
