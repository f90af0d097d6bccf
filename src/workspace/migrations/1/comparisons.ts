// A comparison held its answers and their marks. Its answers and its judge's verdicts are now cells, and the other
// marks are worked out when they are shown.
import type { RunEvent } from '../../../agent/events';
import { usageOf } from '../../../agent/log';
import { DEFAULT_SETTINGS, type Agent } from '../../../context/settings';
import type { Comparison, Plan } from '../../../experiments/answers/comparison';
import { recordedId, type Cell } from '../../../experiments/engine/experiment';
import type { ModelInfo, Usage } from '../../../models/model';
import type { WorkspaceSkill } from '../../skill-record';
import { convertEach, fieldsOf, withLists, type Migration, type Written } from '../written';
import { hashFilesV1, hashTextV1 } from './hash';

interface OldMark {
  check: string;
  passed: boolean | null;
  note?: string;
  judge?: { model: string; usage: Usage | null };
}

type Old = Plan &
  Pick<Comparison, 'id' | 'startedAt' | 'name' | 'body' | 'basis' | 'recorded'> & {
    model: ModelInfo;
    answers: { column: number; repeat: number; events: RunEvent[]; marks: OldMark[] }[];
  };

const JUDGED = 'judged:';
/** Version 1 took these words for the verdict that they deny. */
const DENIAL = /(?:not|n['’]t|never)\s+(?:PASS|FAIL)\b/;

/** Only the judge's reason and its verdict were kept, so they stand for its reply. */
function verdictLog({ passed, note = '', judge }: OldMark, model: ModelInfo): RunEvent[] {
  const text = DENIAL.test(note) ? note : `${note}\n${passed ? 'PASS' : 'FAIL'}`;
  return [
    { type: 'request', model: { ...model, id: judge?.model ?? model.id } },
    { type: 'reply', parts: [{ type: 'answer', text }], usage: judge?.usage ?? null },
    { type: 'end' },
  ];
}

function converted(old: Old, basis: string): { comparison: Comparison; cells: Cell[] } {
  const { id, startedAt, prompt, skill, columns, repeats, checks, model, name, body, answers, recorded } =
    old;
  // No request hashes to these ids, because today's code may word the same column otherwise.
  const idOf = (...places: number[]): string => recordedId([id, ...places].join('-'));
  const cells: Cell[] = [];
  const verdicts: Comparison['verdicts'] = [];
  if (
    !(repeats <= 20) ||
    answers.some(({ column, repeat }) => !(column < columns.length && repeat < repeats))
  )
    throw new RangeError('An answer is outside its comparison.');
  for (const { column, repeat, events, marks } of answers) {
    const answer = column * repeats + repeat;
    cells.push({ id: idOf(answer), events, usage: usageOf(events), paidBy: id });
    for (const [at, mark] of marks.entries()) {
      if (!mark.check.startsWith(JUDGED) || mark.passed === null) continue;
      const [cell, log] = [idOf(answer, at), verdictLog(mark, model)];
      cells.push({ id: cell, events: log, usage: usageOf(log), paidBy: id, requestLost: true });
      verdicts.push({ answer, criterion: mark.check.slice(JUDGED.length), cell });
    }
  }
  const comparison: Comparison = {
    ...{ id, startedAt, repeats, skill, name, body, basis, checks, verdicts, cap: null, halt: null },
    arms: columns.map((column) => ({ model, column })),
    cases: [{ text: prompt }],
    cells: Array.from({ length: columns.length * repeats }, (_, answer) => idOf(answer)),
    ...(recorded && { recorded }),
  };
  return { comparison, cells };
}

function basisV1({ skill, columns }: Plan, { skills, settings }: Omit<Agent, 'window'>): string {
  const loaded = columns.flatMap((column) => {
    if (column.kind === 'up-front') return skills.map(({ id }) => id);
    if (column.kind === 'pair') return [skill, column.other];
    return column.kind === 'no-skill' || column.kind === 'description' ? [] : skill;
  });
  const { profile, systemPrompt, catalogBudget, window } = settings;
  const texts = skills.map((one) =>
    loaded.includes(one.id) ? hashFilesV1(one.files) : [one.name, one.description],
  );
  return hashTextV1(JSON.stringify([profile, systemPrompt, catalogBudget, window, texts]));
}

/** A comparison that was up to date gets today's hash of the same things, and so still is. */
async function rebaser({ details, lists }: Written): Promise<(old: Old) => string> {
  const [{ readSkill }, { basisOf }] = await Promise.all([
    import('../../../skills/manifest'),
    import('../../../experiments/answers/run'),
  ]);
  const skills = convertEach(
    { details, lists },
    'skills',
    () => {},
    (held: WorkspaceSkill) => (held.enabled ? [{ position: held.position, skill: readSkill(held) }] : []),
  )
    .flat()
    .sort((a, b) => a.position - b.position)
    .map(({ skill }) => skill);
  // Version 1 sent descriptions under every profile, Codex too.
  const settings = { ...DEFAULT_SETTINGS, ...fieldsOf(fieldsOf(details).settings), descriptions: true };
  return (old) =>
    old.basis === basisV1(old, { skills, settings }) ? basisOf(old, { skills, settings }) : old.basis;
}

export const comparisons: Migration = async (written, lose) => {
  const details = fieldsOf(written.details);
  const { comparisons: olds, cells } = written.lists;
  const basisFor = Array.isArray(olds) && olds.length > 0 ? await rebaser(written) : () => '';
  const made = convertEach(written, 'comparisons', lose, (old: Old) => converted(old, basisFor(old)));
  const draft = details.compareDraft ? { compareDraft: { ...details.compareDraft, written: true } } : {};
  return withLists(
    { ...written, details: { ...details, ...draft } },
    {
      comparisons: made.map(({ comparison }) => comparison),
      cells: [cells ?? [], made.flatMap((one) => one.cells)].flat(),
    },
  );
};
