// Whether a recording is about the skills that a visitor downloads, as they now read.
import m from '#messages/front';
import type { Run, RunEvent } from '../../../agent/events';
import { flatten } from '../../../agent/log';
import { answerAt, armOf, seatsOf } from '../../../experiments/answers/comparison';
import type { Cells, Comparison } from '../../../experiments/answers/comparison';
import type { TextPart } from '../../../context/context';
import type { Loader } from '../../../context/conversation';
import { loadEntry, readEntry } from '../../../context/delivery';
import { PROFILES } from '../../../context/profiles';
import { tagged } from '../../../context/profiles/shapes';
import type { Skill } from '../../../skills/skill';
import type { Workspace } from '../../../workspace/workspace';
import type { Survey } from '../../state/analysis/protocol';
import { sampleLanguage } from '../../state/samples';

type Sent = Pick<TextPart, 'skill' | 'file' | 'text'>;

/** The app's own recordings were made with the English samples, and so measure no other. */
export const isOfOtherSamples = ({ recorded }: Pick<Run, 'recorded'>, { skills }: Workspace): boolean =>
  recorded === 'sample' && skills.some(({ sample }) => sample) && sampleLanguage(skills) !== 'en';

/** Whether a body or a file, as the log last sent it, now reads otherwise. */
function isEditedSince(events: readonly RunEvent[], demo: Workspace, survey: Survey | null): boolean {
  const differs = new Map<string, boolean>();
  let profile = PROFILES[demo.details.settings.profile];
  /** `wordings` gives each text that would send it now. */
  const check = (sent: Sent, wordings: (skill: Skill) => (string | undefined)[]): void => {
    const skill = demo.skills.find(({ id }) => id === sent.skill);
    const manifest = skill && survey?.skills.get(skill.id)?.manifest;
    if (manifest)
      differs.set(`${skill.id}/${sent.file ?? ''}`, !wordings({ ...skill, ...manifest }).includes(sent.text));
  };
  const fileOf = (skill: Skill, path: string, by: Loader): string | undefined => {
    const file = skill.files.find((one) => one.path === path);
    return file && readEntry(skill, file, { id: '', by })?.text;
  };
  for (const event of flatten(events)) {
    if (event.type === 'setup') {
      profile = Object.entries(PROFILES).find(([id]) => id === event.profile)?.[1] ?? profile;
      for (const part of event.upFront)
        check(part, (skill) =>
          part.file === undefined
            ? [
                tagged(part.name ?? skill.name, skill.body),
                loadEntry(profile, skill, { id: '', by: 'user' }).text,
              ]
            : [fileOf(skill, part.file, 'user')],
        );
    }
    for (const sent of event.type === 'setup' ? event.revised.map(({ entry }) => entry) : [event]) {
      if (sent.type === 'load') check(sent, (skill) => [loadEntry(profile, skill, sent).text]);
      if (sent.type === 'read') check(sent, (skill) => [fileOf(skill, sent.file, sent.by)]);
    }
  }
  return [...differs.values()].includes(true);
}

/** What a visitor must know beside a comparison's answers and figures. */
export function comparisonCaveat(
  comparison: Comparison,
  cells: Cells,
  demo: Workspace,
  survey: Survey | null,
): string | false {
  if (isOfOtherSamples(comparison, demo)) return m.otherSamples();
  const { body = comparison.body } = survey?.skills.get(comparison.skill)?.manifest ?? {};
  const reads = seatsOf(comparison, armOf(comparison, { kind: 'body' }))
    .flatMap((seat) => answerAt(comparison, seat, cells)?.events ?? [])
    .filter(({ type }) => type === 'read');
  return (body !== comparison.body || isEditedSince(reads, demo, survey)) && m.edited();
}

/** The same, beside a run's answer. */
export function runCaveat(run: Run, demo: Workspace, survey: Survey | null): string | false {
  if (isOfOtherSamples(run, demo)) return m.otherSamples();
  return isEditedSince(run.events, demo, survey) && m.edited();
}
