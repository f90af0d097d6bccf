import m from '#messages/command';
import { PROFILES } from '../context/profiles';
import type { Severity } from '../lint/finding';
import { number, series } from '../messages/format';
import type { Skipped } from '../skills/import/source';
import { folderOf } from '../skills/path';
import { SCOPES } from '../skills/skill';
import { checkedText, namesOnlyText, ownText, profileName } from '../wording/profile';
import type { Report, SkillReport } from './report';
import { flushLeft, flushRight, paint, printable, widest, type Style } from './terminal';

const LAYERS = [
  { key: 'card', style: 'yellow', mark: '█' },
  { key: 'body', style: 'blue', mark: '▒' },
  { key: 'files', style: 'magenta', mark: '░' },
] as const;

const SEVERITY_STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', hint: 'dim' };

const BAR_WIDTH = 60;
const COLUMN_WIDTH = 3 + widest(LAYERS.map(({ key }) => m.report.layer[key]()));
const NAME_WIDTH = 40;
const SKIPPED_SHOWN = 5;

/** A plugin's name, where the agent uses it, and a slash before a command tell apart rows that share a name. */
const everyEntry = ({ skills, commands }: Report): SkillReport[] => [
  ...skills.map((skill) => (skill.plugin ? { ...skill, name: skill.listedAs } : skill)),
  ...commands.map((command) => ({ ...command, name: `/${command.listedAs}` })),
];

function scopeCosts({ catalog: { scopes } }: Report): string[] {
  const costs = SCOPES.filter((scope) => scopes[scope] > 0).map((scope) =>
    m.report.scope[scope]({ tokens: scopes[scope] }),
  );
  return costs.length > 1 ? [m.report.scopes({ costs: series(costs) })] : [];
}

function cardNote({ card, unlistedBecause }: SkillReport): string {
  if (unlistedBecause) return m.report.unlisted({ reason: printable(unlistedBecause) });
  return card === 'whole' ? '' : m.report.card[card]();
}

function skillTable(skills: SkillReport[]): string[] {
  const width = Math.min(NAME_WIDTH, widest([m.report.skill(), ...skills.map(({ name }) => name)]));
  const header = LAYERS.map(({ key, style }) =>
    paint(style, flushRight(m.report.layer[key](), COLUMN_WIDTH)),
  );
  const rows = skills.map((skill) => {
    const { name, tokens } = skill;
    const cells = LAYERS.map(({ key }) => flushRight(tokens[key] ? number(tokens[key]) : '-', COLUMN_WIDTH));
    const note = cardNote(skill);
    return flushLeft(printable(name), width) + cells.join('') + (note && paint('dim', `  ${note}`));
  });
  return [paint('bold', flushLeft(m.report.skill(), width)) + header.join(''), ...rows];
}

function layers(skills: SkillReport[], { catalog }: Report): string[] {
  const sized = LAYERS.map((layer) => ({
    ...layer,
    tokens:
      layer.key === 'card' ? catalog.tokens : skills.reduce((sum, { tokens }) => sum + tokens[layer.key], 0),
  }));
  const total = sized.reduce((sum, { tokens }) => sum + tokens, 0);
  const cells = (tokens: number): number => tokens && Math.max(1, Math.round((tokens / total) * BAR_WIDTH));
  const line = (label: string, tokens: number, note: string): string =>
    `${flushLeft(label, COLUMN_WIDTH)}${flushRight(number(tokens), COLUMN_WIDTH)}  ${paint('dim', note)}`;
  const upFront =
    catalog.tokens > 0
      ? m.report.upFrontRatio({ ratio: (total / catalog.tokens).toFixed(1) })
      : m.report.upFront();
  return [
    sized.map(({ style, mark, tokens }) => paint(style, mark.repeat(cells(tokens)))).join(''),
    ...sized.map(({ key, style, mark, tokens }) =>
      line(paint(style, `${mark} ${m.report.layer[key]()}`), tokens, m.report.sent[key]()),
    ),
    line(`  ${m.report.all()}`, total, upFront),
  ];
}

function budget({ catalog }: Report): string[] {
  const fits = catalog.asked <= catalog.budget;
  const usage = paint(fits ? 'green' : 'red', m.report.usage({ ...catalog }));
  if (fits) return [m.report.budget({ usage })];
  return [
    catalog.enforced ? m.report.budgetCut({ usage, sent: catalog.sent }) : m.report.budgetOver({ usage }),
  ];
}

/** Each finding starts with `file:line`, which terminals and editors turn into a link. */
function findingsOf({ path, findings }: SkillReport): string[] {
  const folder = folderOf(path);
  return findings.flatMap(({ file, line, severity, rule, message }) => [
    `${paint('bold', printable(`${folder}${file}:${line}`))}  ${paint(SEVERITY_STYLES[severity], m.report.severity[severity]())}  ${paint('dim', rule)}`,
    `  ${printable(message)}`,
  ]);
}

export function skippedLines(skipped: Skipped[]): string[] {
  const line = ({ path, reason, lost }: Skipped): string =>
    paint(lost ? 'yellow' : 'dim', printable(m.report.skipped({ path: path || '.', reason })));
  const unwanted = skipped.filter(({ lost }) => !lost);
  const more = unwanted.length - SKIPPED_SHOWN;
  return [
    ...[...skipped.filter(({ lost }) => lost), ...unwanted.slice(0, SKIPPED_SHOWN)].map(line),
    ...(more > 0 ? [paint('dim', m.report.skippedMore({ count: more }))] : []),
  ];
}

function summary({ skills, commands, profile, window, tokenizer }: Report): string[] {
  const findings = [...skills, ...commands].flatMap((skill) => skill.findings);
  const tally = (level: Severity): number => findings.filter(({ severity }) => severity === level).length;
  const totals = m.report.totals({
    skills: skills.length,
    commands: commands.length,
    errors: tally('error'),
    warnings: tally('warning'),
    hints: tally('hint'),
  });
  return [
    paint('bold', totals),
    paint('dim', m.report.basis({ profile: profileName(profile), window, tokenizer })),
  ];
}

function aboutAgent({ profile, agent: { namesOnly } }: Report): string[] {
  const own = ownText(PROFILES[profile], namesOnly);
  return [
    ...(namesOnly ? [paint('yellow', namesOnlyText(PROFILES[profile])), m.report.addDescriptions()] : []),
    ...[checkedText(profile), ...(own ? [own] : [])].map((line) => paint('dim', line)),
  ];
}

/** The totals come last, where a terminal leaves them in view. */
export function renderReport(report: Report): string {
  const { skipped } = report;
  const skills = everyEntry(report);
  const blocks =
    skills.length === 0
      ? [skippedLines(skipped), [m.report.noSkills()]]
      : [
          skillTable(skills),
          ...skills.map((skill) => findingsOf(skill)),
          skippedLines(skipped),
          layers(skills, report),
          aboutAgent(report),
          [...scopeCosts(report), ...budget(report), ...summary(report)],
        ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
