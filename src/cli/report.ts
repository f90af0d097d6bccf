import { buildCatalog, nameIn, sendsNamesOnly, type Card } from '../context/catalog';
import { DISCOVERY } from '../context/discovery';
import { catalogMeter, filesTokens, type CatalogMeter } from '../context/measure';
import { PROFILES, type ProfileId } from '../context/profiles';
import type { Profile } from '../context/profiles/profile';
import { DEFAULT_SETTINGS } from '../context/settings';
import { bySeverity, type Finding } from '../lint/finding';
import { lintCatalog, lintSkill } from '../lint/lint';
import { isLostSkill } from '../skills/import/discover';
import type { Skipped } from '../skills/import/source';
import { locationOfFile, scopeOf } from '../skills/layout';
import { readSkill } from '../skills/manifest';
import type { Scope, Skill } from '../skills/skill';
import { TOKENIZER, type Count } from '../tokens/counter';
import { unlistedText } from '../wording/profile';
import { relativeTo, type Read } from './read-path';

export interface SkillReport {
  path: string;
  name: string;
  /** What the profile's agent calls it. */
  listedAs: string;
  scope: Scope;
  plugin?: string;
  description: string | null;
  listed: boolean;
  /** What the profile's budget left of its card, or why it has none. */
  card: Card['fate'] | 'none';
  unlistedBecause?: string;
  tokens: { description: number; card: number; body: number; files: number };
  files: { path: string; tokens: number | null }[];
  findings: Pick<Finding, 'rule' | 'severity' | 'file' | 'line' | 'column' | 'message' | 'why'>[];
}

/** What `--json` prints. Others rely on it: add fields, but never change or remove one. */
export interface Report {
  version: 1;
  tokenizer: string;
  profile: ProfileId;
  /** What the profile was checked against, and what the real agent sends besides. */
  agent: Pick<Profile, 'checked' | 'own'> & { namesOnly: boolean };
  window: number;
  skills: SkillReport[];
  commands: SkillReport[];
  skipped: Skipped[];
  catalog: CatalogMeter & { tokens: number; scopes: Record<Scope, number> };
}

export function buildReport(
  { root, skills: folders, skipped }: Read,
  { profile, window, descriptions = false }: Pick<Report, 'profile' | 'window'> & { descriptions?: boolean },
  count: Count,
): Report {
  const skills = folders.map(readSkill);
  const agent = { skills, settings: { ...DEFAULT_SETTINGS, profile, descriptions }, window };
  const catalog = buildCatalog(agent);
  const meter = catalogMeter(agent, catalog, count);
  const cards = new Map(catalog.cards.map((card) => [card.skill, card]));
  const between = lintCatalog(skills, {
    size: meter.asked,
    budget: meter.budget,
    unit: meter.unit,
    listed: new Set(cards.keys()),
    plugins: DISCOVERY[profile].plugins,
  });
  const relative = (path: string): string => relativeTo({ root }, path);

  function reportOn(skill: Skill): SkillReport {
    const { path, entry, name, description } = skill;
    const card = cards.get(path);
    const reason = catalog.reasons.get(skill.id);
    const files = filesTokens(skill, count);
    const findings = [...lintSkill(skill, count), ...(between.get(path) ?? [])].sort(bySeverity);
    return {
      path: skill.loose ? entry : relative(locationOfFile(skill, entry)),
      name,
      listedAs: nameIn(PROFILES[profile], skill),
      scope: scopeOf(skill),
      plugin: skill.plugin,
      description,
      listed: Boolean(card?.text),
      card: card?.fate ?? 'none',
      unlistedBecause: reason && unlistedText(reason),
      tokens: {
        description: count(description ?? ''),
        card: count(card?.text ?? ''),
        body: count(skill.body),
        files: files.reduce((sum, { tokens }) => sum + (tokens ?? 0), 0),
      },
      files,
      findings: findings.map(({ rule, severity, file, line, column, message, why }) => ({
        rule,
        severity,
        file,
        line,
        column,
        message,
        why,
      })),
    };
  }

  const scopes = { personal: 0, project: 0, plugin: 0 };
  for (const skill of skills) scopes[scopeOf(skill)] += count(cards.get(skill.id)?.text ?? '');

  return {
    version: 1,
    tokenizer: TOKENIZER,
    profile,
    agent: {
      checked: PROFILES[profile].checked,
      own: PROFILES[profile].own,
      namesOnly: sendsNamesOnly(agent.settings),
    },
    window,
    skills: skills.filter(({ command }) => !command).map(reportOn),
    commands: skills.filter(({ command }) => command).map(reportOn),
    skipped: skipped.map((each) => ({ ...each, path: relative(each.path) })),
    catalog: { tokens: count(catalog.text), ...meter, scopes },
  };
}

/** A SKILL.md that could not be read has no findings, but is no less an error. */
export const hasErrors = ({ skills, skipped }: Report): boolean =>
  skills.some(({ findings }) => findings.some(({ severity }) => severity === 'error')) ||
  skipped.some(isLostSkill);

/** Those that lost some or all of their card to the profile's budget. An agent that sends only names cuts nothing. */
export const cutCards = ({ skills, commands, agent }: Report): SkillReport[] =>
  [...skills, ...commands].filter(
    ({ card }) => card === 'cut' || card === 'dropped' || (card === 'name-only' && !agent.namesOnly),
  );
