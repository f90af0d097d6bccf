import { fileText } from '../skills/file-text';
import { bundledFiles, type Skill } from '../skills/skill';
import { buildCatalog, nameIn, sendsNamesOnly, skillsByName, type Catalog } from '../context/catalog';
import { SYSTEM, type Source, type TextPart } from '../context/context';
import type { Setup } from '../context/conversation';
import { bodySource, fileSource, loadEntry, taggedFile } from '../context/delivery';
import { LOADINGS, sendsCards } from '../context/loading';
import { PROFILES } from '../context/profiles';
import type { Profile } from '../context/profiles/profile';
import { tagged } from '../context/profiles/shapes';
import { DEFAULT_SYSTEM_PROMPT, type Agent } from '../context/settings';
import { toolsFor } from './tools';

const part = (source: Source, text: string): TextPart => ({ type: 'text', ...source, text });

function priorityRule({ skills, settings }: Agent): string {
  const ranked = settings.priority.flatMap((id) => skills.find((skill) => skill.id === id) ?? []);
  const [first, ...rest] = ranked.map((skill) => nameIn(PROFILES[settings.profile], skill));
  if (!first) return '';
  return `Where the instructions of skills conflict, ${first} wins${rest.map((name) => `, then ${name}`).join('')}.`;
}

function filesUpFront(skill: Skill): TextPart[] {
  return bundledFiles(skill).flatMap((file) => {
    const text = fileText(file);
    return text === null
      ? []
      : part(fileSource(skill.id, file.path), taggedFile(skill.name, file.path, text));
  });
}

function partsUpFront(agent: Agent): TextPart[] {
  const { loading, pinned, profile: id } = agent.settings;
  const { upFront } = LOADINGS[loading];
  if (upFront === 'nothing') return [];
  const named = [...skillsByName(agent)];
  if (upFront === 'everything') {
    const bodies = named.map(([name, skill]) => part(bodySource(skill.id, name), tagged(name, skill.body)));
    return [...bodies, ...named.flatMap(([, skill]) => filesUpFront(skill))];
  }
  return named
    .filter(([, skill]) => pinned.includes(skill.id))
    .sort(([, a], [, b]) => pinned.indexOf(a.id) - pinned.indexOf(b.id))
    .map(([name, skill]) =>
      part(bodySource(skill.id, name), loadEntry(PROFILES[id], skill, { id: '', by: 'user' }).text),
    );
}

/** What is sent with every request: the tools, the system text and the catalog. */
export function setupFor(agent: Agent, catalog: Catalog = buildCatalog(agent)): Setup {
  const { settings } = agent;
  const profile: Profile = PROFILES[settings.profile];
  const loading = LOADINGS[settings.loading];
  const listed = sendsCards(settings.loading) ? catalog.cards.filter(({ text }) => text).length : 0;
  const instructions = [settings.systemPrompt ?? DEFAULT_SYSTEM_PROMPT, priorityRule(agent)].filter((text) =>
    text.trim(),
  );
  return {
    type: 'setup',
    profile: settings.profile,
    tools: toolsFor(agent, catalog),
    system: instructions.map((text) => part(SYSTEM, text)),
    catalog:
      loading.catalog && catalog.text
        ? part({ layer: 'catalog', kind: 'catalog', listed }, catalog.text)
        : null,
    place: profile.place,
    listed,
    ...(sendsNamesOnly(settings) && { namesOnly: true }),
    upFront: partsUpFront(agent),
    revised: [],
  };
}
