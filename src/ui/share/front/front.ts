// What a demo's front page says, as plain data. The app, an exported site and the single file all draw this.
import m from '#messages/front';
import { entriesOf, type Run } from '../../../agent/events';
import { failureOf, lastTurn, modelOf, picksOf, promptsOf } from '../../../agent/log';
import { standingOf } from '../../../context/standing';
import type { Match } from '../../../experiments/answers/checks';
import { answerAt, answererOf, armOf, seatsOf } from '../../../experiments/answers/comparison';
import type { Cells, Comparison } from '../../../experiments/answers/comparison';
import { memoryStore } from '../../../experiments/engine/experiment';
import type { Sides } from '../../../experiments/odds/contrast';
import { answerProper } from '../../../experiments/thinking';
import { sentences, series } from '../../../messages/format';
import { folderName } from '../../../skills/skill';
import { failureText } from '../../../wording/failure';
import type { Workspace } from '../../../workspace/workspace';
import { recordedBy } from '../../kit/author';
import { newestFirst } from '../../kit/newest-first';
import type { Survey } from '../../state/analysis/protocol';
import { comparisonCaveat, isOfOtherSamples, runCaveat } from './caveats';
import { cardCost, checks, cost, odds, picks, type Evidence } from './evidence';
import { withOneCopy } from './one-copy';

export interface Answer {
  /** Markdown. */
  text: string;
  /** Stands in for the text where there is none. */
  instead?: string;
}

export interface Exchange {
  prompt: string;
  with: Answer;
  without?: Answer;
  /** The ids of the skills that were loaded for it. */
  skills: string[];
  /** The model was given a body: one that was picked, or one in its system prompt. */
  hadBody: boolean;
  /** Who recorded it, when, and with which model. */
  label: string;
}

export interface Row {
  name: string;
  description: string;
  /** Of its card. Absent until it is counted. */
  tokens?: number;
  isCommand: boolean;
}

export interface Front {
  title: string;
  /** Markdown. */
  note: string;
  skills: Row[];
  /** It is about more skills than its exchange shows, so it has their catalog. */
  isCollection: boolean;
  hasLesson: boolean;
  exchange?: Exchange;
  /** The names of the shared skills that the exchange shows. */
  shown: string[];
  evidence: Evidence[];
}

/** The ids of the skills behind the last turn: not one that had been unloaded by then, or dropped to make room. */
function bodiesIn({ events }: Run): string[] {
  const asked = events.findLastIndex(({ type }) => type === 'request');
  const { setup, carried, said } = standingOf(entriesOf(asked < 0 ? events : events.slice(0, asked)));
  const kept = said.flatMap((entry) => (entry.type === 'load' ? entry.skill : []));
  const forks = said.flatMap((entry) =>
    entry.type === 'result' && entry.source.kind === 'fork' ? entry.id : [],
  );
  const forked = events.filter((event) => event.type === 'result' && forks.includes(event.id));
  const others = [...picksOf([...forked, ...lastTurn(events)]), ...carried, ...(setup?.upFront ?? [])];
  return [...kept, ...others.flatMap(({ skill }) => skill ?? [])];
}

function exchangeInRun(run: Run, bodies: string[], caveat: string | false): Exchange {
  const { events } = run;
  const failure = failureOf(events);
  const names = new Set(picksOf(lastTurn(events)).map(({ name }) => name));
  const isRewritten = lastTurn(events).findLast((event) => event.type === 'reply')?.edited;
  const hasRewrite = events.some((event) => event.type === 'reply' && event.edited);
  const rewritten = isRewritten ? m.example.rewritten() : hasRewrite && m.example.rewrittenEarlier();
  const picked = names.size > 0 ? m.example.picked({ skills: series(names) }) : m.example.nonePicked();
  return {
    prompt: promptsOf(events).at(-1) ?? '',
    with: {
      text: answerProper(events),
      instead: failure ? failureText(failure) : sentences(picked, m.example.unanswered()),
    },
    skills: picksOf(events)
      .map(({ skill }) => skill)
      .filter((id) => bodies.includes(id)),
    hadBody: bodies.length > 0,
    label: sentences(recordedBy(run, modelOf(events)), rewritten, caveat),
  };
}

/** The arms that show the skill and its absence, each -1 where there is none. A card alone will do for absence. */
function sidesOf(comparison: Comparison): Sides {
  const bare = armOf(comparison, { kind: 'no-skill' });
  return {
    with: armOf(comparison, { kind: 'body' }),
    without: bare < 0 ? armOf(comparison, { kind: 'description' }) : bare,
  };
}

const cardOnly = (comparison: Comparison): string | false =>
  comparison.arms[sidesOf(comparison).without]?.column.kind === 'description' && m.example.cardOnly();

/** In characters: how much of a prompt names a comparison. */
const NAMING = 60;

/** What a figure is about, where that is not the example on the page. */
const subjectOf = (comparison: Comparison): string =>
  sentences(
    m.otherComparison({ skill: comparison.name, prompt: startOf(comparison.cases[0].text, NAMING) }),
    cardOnly(comparison),
  );

function exchangeIn(comparison: Comparison, cells: Cells, caveat: string | false): Exchange {
  const sides = sidesOf(comparison);
  /** The first that was answered, so that nobody has chosen it. */
  const answer = (arm: number): Answer => {
    const logs = seatsOf(comparison, arm).map((seat) => answerAt(comparison, seat, cells)?.events ?? []);
    const failure = logs.map(failureOf).find(Boolean);
    const instead = failure ? failureText(failure) : m.example.unanswered();
    return { text: logs.map(answerProper).find(Boolean) ?? '', instead };
  };

  return {
    prompt: comparison.cases[0].text,
    with: answer(sides.with),
    without: sides.without < 0 ? undefined : answer(sides.without),
    skills: [comparison.skill],
    hadBody: true,
    label: sentences(recordedBy(comparison, answererOf(comparison)), cardOnly(comparison), caveat),
  };
}

/** `sent` is as a visitor gets it. The survey, which takes a moment, adds the descriptions, the cost and the picks. */
export function frontOf(sent: Workspace, survey: Survey | null, match: Match): Front {
  const demo = withOneCopy(sent);
  const { name, note, openRun } = demo.details;
  const cells = memoryStore(demo.cells);
  /** What is about a skill that was left out says nothing of the download. */
  const isShared = (skill: string | null): boolean =>
    skill === null || demo.skills.length === 0 || demo.skills.some(({ id }) => id === skill);
  const inRuns = demo.runs.flatMap((run) => {
    if (run.id !== openRun) return [];
    const [picked, bodies] = [picksOf(lastTurn(run.events)), bodiesIn(run)];
    const shows =
      picked.every(({ skill }) => isShared(skill)) && (bodies.length === 0 || bodies.some(isShared));
    return shows ? exchangeInRun(run, bodies, runCaveat(run, demo, survey)) : [];
  });
  const comparisons = newestFirst(demo.comparisons)
    .filter((one) => isShared(one.skill) && sidesOf(one).with >= 0)
    .map((one) => ({ one, caveat: comparisonCaveat(one, cells, demo, survey) }));
  const trials = newestFirst(demo.pickExperiments).filter(
    (one) => isShared(one.skill) && !isOfOtherSamples(one, demo),
  );
  const exchanges = [...comparisons.map(({ one, caveat }) => exchangeIn(one, cells, caveat)), ...inRuns];
  const exchange =
    exchanges.find((one) => one.with.text && one.without?.text) ??
    exchanges.find((one) => one.with.text) ??
    exchanges[0];
  const example = exchange && comparisons[exchanges.indexOf(exchange)]?.one;
  const latest = <T>(records: T[], figure: (record: T) => Evidence | null): Evidence | undefined =>
    records.map(figure).find((made) => made !== null);
  const compared = (figure: (one: Comparison, sides: Sides) => Evidence | null): Evidence | undefined =>
    latest(comparisons, ({ one, caveat }) => {
      const made = isOfOtherSamples(one, demo) ? null : figure(one, sidesOf(one));
      return made && { ...made, label: sentences(one !== example && subjectOf(one), made.label, caveat) };
    });
  const evidence = [
    survey && cost(demo, survey),
    survey && latest(trials, (trial) => picks(trial, cells, demo, survey)),
    compared((one, sides) => checks(one, sides, cells, match)),
    compared(odds),
  ];
  const ordered = demo.skills.toSorted((a, b) => a.position - b.position);
  const skills = ordered.map((skill): Row => {
    const { manifest } = survey?.skills.get(skill.id) ?? {};
    const description = manifest?.description ?? '';
    return {
      name: manifest?.name || folderName(skill),
      description,
      tokens: cardCost(skill, demo, survey),
      isCommand: !!skill.command,
    };
  });
  return {
    title: name,
    note,
    skills,
    isCollection: skills.length > 1 && demo.skills.some(({ id }) => !exchange?.skills.includes(id)),
    hasLesson: demo.lessons.length > 0,
    exchange,
    shown: ordered.flatMap(({ id }, at) => (exchange?.skills.includes(id) && skills[at]?.name) || []),
    evidence: evidence.flatMap((made) => made ?? []),
  };
}

/** At most that many characters of a text, and never half of one. */
export const startOf = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
