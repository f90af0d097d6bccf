import stringWidth from 'string-width';
import { PROFILES } from '../context/profiles';
import { SEVERITIES, type Severity } from '../lint/finding';
import type { Skipped } from '../skills/import/source';
import { folderOf } from '../skills/path';
import { SCOPES } from '../skills/skill';
import { SCOPE_NAMES } from '../wording/scope';
import { counted } from '../wording/trials';
import { checkedText, namesOnlyText, ownText } from '../wording/profile';
import type { Report, SkillReport } from './report';
import { padded, paint, printable, type Style } from './terminal';

const LAYERS = [
  { key: 'card', title: '1 Card', style: 'yellow', mark: '█', sent: 'sent with every request' },
  { key: 'body', title: '2 Body', style: 'blue', mark: '▒', sent: 'sent once its skill is picked' },
  { key: 'files', title: '3 Files', style: 'magenta', mark: '░', sent: 'sent only when read' },
] as const;

const SEVERITY_STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', hint: 'dim' };

const CARD_NOTES: Record<SkillReport['card'], string> = {
  whole: '',
  cut: 'description cut',
  'name-only': 'name only',
  dropped: 'dropped from the catalog',
  none: 'not listed',
};

const BAR_WIDTH = 60;
const COLUMN_WIDTH = 10;
const NAME_WIDTH = 40;
const SKIPPED_SHOWN = 5;

const number = (value: number): string => value.toLocaleString('en-US');

/** A plugin's name, where the agent uses it, and a slash before a command tell apart rows that share a name. */
const everyEntry = ({ skills, commands }: Report): SkillReport[] => [
  ...skills.map((skill) => (skill.plugin ? { ...skill, name: skill.listedAs } : skill)),
  ...commands.map((command) => ({ ...command, name: `/${command.listedAs}` })),
];

function scopeCosts({ catalog: { scopes } }: Report): string[] {
  const costs = SCOPES.filter((scope) => scopes[scope] > 0).map(
    (scope) => `${SCOPE_NAMES[scope]} ${number(scopes[scope])}`,
  );
  return costs.length > 1 ? [`Cards by scope, in tokens: ${costs.join(', ')}`] : [];
}

function skillTable(skills: SkillReport[]): string[] {
  const width = Math.min(NAME_WIDTH, Math.max(5, ...skills.map(({ name }) => stringWidth(name))));
  const header = LAYERS.map(({ title, style }) => paint(style, title.padStart(COLUMN_WIDTH))).join('');
  const rows = skills.map(({ name, tokens, card, unlistedBecause }) => {
    const cells = LAYERS.map(({ key }) =>
      (tokens[key] ? number(tokens[key]) : '-').padStart(COLUMN_WIDTH),
    ).join('');
    const note = printable([CARD_NOTES[card], unlistedBecause].filter(Boolean).join('. '));
    return padded(printable(name), width) + cells + (note && paint('dim', `  ${note}`));
  });
  return [paint('bold', padded('Skill', width)) + header, ...rows];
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
    `${label}${number(tokens).padStart(COLUMN_WIDTH)}  ${paint('dim', note)}`;
  const ratio = catalog.tokens > 0 ? `, ${(total / catalog.tokens).toFixed(1)}× the catalog` : '';
  return [
    sized.map(({ style, mark, tokens }) => paint(style, mark.repeat(cells(tokens)))).join(''),
    ...sized.map(({ style, mark, title, tokens, sent }) =>
      line(paint(style, `${mark} ${title}`.padEnd(COLUMN_WIDTH)), tokens, sent),
    ),
    line('  All'.padEnd(COLUMN_WIDTH), total, `everything up front${ratio}`),
  ];
}

function budget({ catalog: { asked, sent, budget, unit, enforced } }: Report): string[] {
  const usage = `${number(asked)} of ${number(budget)} ${unit}`;
  if (asked <= budget) return [`Catalog budget: ${paint('green', usage)}`];
  const outcome = enforced
    ? `so this agent cuts it to ${number(sent)}`
    : 'which is over the advised 2% of the window';
  return [`Catalog budget: ${paint('red', usage)}, ${outcome}`];
}

/** Each finding starts with `file:line`, which terminals and editors turn into a link. */
function findingsOf({ path, findings }: SkillReport): string[] {
  const folder = folderOf(path);
  return findings.flatMap(({ file, line, severity, rule, message }) => [
    `${paint('bold', printable(`${folder}${file}:${line}`))}  ${paint(SEVERITY_STYLES[severity], severity)}  ${paint('dim', rule)}`,
    `  ${printable(message)}`,
  ]);
}

export function skippedLines(skipped: Skipped[]): string[] {
  const line = ({ path, reason, lost }: Skipped): string =>
    paint(lost ? 'yellow' : 'dim', printable(`Skipped ${path}: ${reason}`));
  const unwanted = skipped.filter(({ lost }) => !lost);
  const more = unwanted.length - SKIPPED_SHOWN;
  return [
    ...[...skipped.filter(({ lost }) => lost), ...unwanted.slice(0, SKIPPED_SHOWN)].map(line),
    ...(more > 0
      ? [paint('dim', `Skipped ${number(more)} more that no skill needs. --json lists them.`)]
      : []),
  ];
}

function summary({ skills, commands, profile, window, tokenizer }: Report): string[] {
  const findings = [...skills, ...commands].flatMap((skill) => skill.findings);
  const found = [
    counted(skills.length, 'skill'),
    ...(commands.length > 0 ? [counted(commands.length, 'command')] : []),
  ];
  const tallies = SEVERITIES.map((level) =>
    counted(findings.filter(({ severity }) => severity === level).length, level),
  );
  return [
    paint('bold', `${found.join(' and ')}: ${tallies.join(', ')}`),
    paint(
      'dim',
      `${PROFILES[profile].name} profile, window of ${number(window)}. Tokens counted with ${tokenizer}.`,
    ),
  ];
}

function aboutAgent({ profile, agent: { namesOnly } }: Report): string[] {
  const own = ownText(PROFILES[profile], namesOnly);
  const advice = 'To see it with descriptions switched on, add --descriptions.';
  return [
    ...(namesOnly ? [paint('yellow', namesOnlyText(PROFILES[profile])), advice] : []),
    ...[checkedText(profile), ...(own ? [own] : [])].map((line) => paint('dim', line)),
  ];
}

/** The totals come last, where a terminal leaves them in view. */
export function renderReport(report: Report): string {
  const { skipped } = report;
  const skills = everyEntry(report);
  const blocks =
    skills.length === 0
      ? [skippedLines(skipped), ['No skills found. A skill is a folder with a SKILL.md in it.']]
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
