// The same prompts on a real agent, which promptfoo runs. Its picks join the experiment as those of one more model.
import { stringify } from 'yaml';
import { nameIn } from '../../../context/catalog';
import type { ReplyPart } from '../../../context/context';
import { PROFILES } from '../../../context/profiles';
import { loadCall } from '../../../context/toolbox';
import type { ModelInfo, Reply } from '../../../models/model';
import { quote } from '../../../models/remote/quote';
import { NOWHERE } from '../../../models/remote/unsent';
import { textFile } from '../../../skills/file-text';
import type { JsonObject } from '../../../skills/json';
import type { Skill, SkillFile } from '../../../skills/skill';
import { answerCell } from '../../engine/answer-cell';
import { breather } from '../../engine/breather';
import { isAnswered, sameModel, type CellStore } from '../../engine/experiment';
import { openJobs, withCells, type Job } from '../../engine/jobs';
import { variantsOf, withModel, type PickExperiment } from '../../picks/experiment';
import { pickJobs, REAL_AGENTS, skillsIn } from '../../picks/plan';
import { namesOf } from '../../picks/naming';
import type { AgentRun } from '../results';
import { noneRead, type Handover, type ReadBack } from '../rows';
import { configFiles, variantLabel } from './config';

export type PickHandover = Handover & { experiment: PickExperiment };

interface RealAgent {
  /** Its files' name. */
  name: string;
  model: ModelInfo;
  /** promptfoo's id for it. */
  provider: string;
  /** Where in a project it finds skills. */
  folder: string;
  config: JsonObject;
}

const viaPromptfoo = (id: string): ModelInfo => ({
  kind: 'remote',
  provider: REAL_AGENTS,
  id,
  window: null,
  price: null,
});

/** Neither may write a file or reach the web. */
const AGENTS: readonly RealAgent[] = [
  {
    name: 'claude-code',
    model: viaPromptfoo('Claude Code'),
    provider: 'anthropic:claude-agent-sdk',
    folder: '.claude/skills',
    config: {
      setting_sources: ['project'],
      skills: 'all',
      custom_allowed_tools: ['Skill'],
      apiKeyRequired: false,
    },
  },
  {
    name: 'codex',
    model: viaPromptfoo('Codex'),
    provider: 'openai:codex-sdk',
    folder: '.agents/skills',
    config: {
      skip_git_repo_check: true,
      sandbox_mode: 'read-only',
      approval_policy: 'never',
      web_search_mode: 'disabled',
    },
  },
];

/** A trial ends at the pick, so no real body is paid for, or obeyed. */
const BODY = 'This is only a test of which skill is picked. Reply "Loaded." and do nothing else.';

/** A real agent has its own instruction, and one catalog for all prompts. */
export const suitsAgents = ({ kind }: PickExperiment): boolean =>
  kind === 'descriptions' || kind === 'catalog';

/** The same variants and prompts, on that model alone. */
export const onlyOn = (experiment: PickExperiment, model: ModelInfo): PickExperiment => ({
  ...experiment,
  arms: variantsOf(experiment).map((variant) => ({ ...variant, model })),
  cells: [],
});

/** By variant, each skill under the name of its folder, which is safe on any disk. */
function foldersOf(experiment: PickExperiment): Map<string, Skill>[] {
  return experiment.arms.slice(0, variantsOf(experiment).length).map((arm) => {
    const folders = new Map<string, Skill>();
    const taken = new Set<string>();
    for (const skill of skillsIn(experiment, arm)) {
      const base = skill.name.replace(/[^\p{L}\p{N}_-]/gu, '-').slice(0, 64) || 'skill';
      let folder = base;
      for (let n = 2; taken.has(folder.toLowerCase()); n++) folder = `${base}-${n}`;
      taken.add(folder.toLowerCase());
      folders.set(folder, skill);
    }
    return folders;
  });
}

function skillText({ name, description, whenToUse }: Skill): string {
  const fields = { name, description: description ?? undefined, when_to_use: whenToUse ?? undefined };
  return `---\n${stringify(fields, { lineWidth: 0 })}---\n\n${BODY}\n`;
}

async function filesFor(agent: RealAgent, whole: PickExperiment, store: CellStore): Promise<SkillFile[]> {
  const experiment = onlyOn(whole, agent.model);
  const open = openJobs(experiment, await pickJobs(experiment), store);
  if (open.length === 0) return [];
  const [names, variants] = [namesOf(experiment), foldersOf(experiment)];
  const folderByName = variants.map(
    (folders) => new Map([...folders].map(([folder, { id }]) => [names.get(id), folder])),
  );
  const projectOf = (variant: number): string => `${agent.name}/${variantLabel(variant)}`;
  const providers = variants.map((_, variant) => ({
    id: agent.provider,
    label: variantLabel(variant),
    config: { ...agent.config, working_dir: projectOf(variant) },
  }));
  const tests = open.map(({ id, prompt, slot: { arm, case: at } }) => {
    const wanted = experiment.cases[at]?.expect ?? { kind: 'none' };
    const expect =
      wanted.kind === 'none'
        ? wanted
        : { ...wanted, name: folderByName[arm]?.get(wanted.name) ?? wanted.name };
    return { row: id, variant: arm, prompt, expect, provider: variantLabel(arm) };
  });
  const skills = variants.flatMap((folders, variant) =>
    [...folders].map(([folder, skill]) =>
      textFile(`${projectOf(variant)}/${agent.folder}/${folder}/SKILL.md`, skillText(skill)),
    ),
  );
  const files = {
    config: `${agent.name}.yaml`,
    tests: `${agent.name}/tests.jsonl`,
    results: `${agent.name}-results.json`,
  };
  return [...configFiles(files, providers, tests), ...skills];
}

export async function agentFiles(experiment: PickExperiment, store: CellStore): Promise<SkillFile[]> {
  if (!suitsAgents(experiment)) return [];
  return (await Promise.all(AGENTS.map((agent) => filesFor(agent, experiment, store)))).flat();
}

/** The agent's run, as the reply that would have made the same picks. A skill of the agent's own is no pick. */
function replyOf({ picks, answer, error }: AgentRun, { stage }: Job, folders?: Map<string, Skill>): Reply {
  if (error !== null) {
    const said = quote({ provider: stage.model.provider, address: NOWHERE, key: '' }, error);
    return { parts: [], usage: null, failure: { kind: 'server', said } };
  }
  const profile = PROFILES[stage.turn.settings.profile];
  const calls = [...new Set(picks)]
    .flatMap((folder) => folders?.get(folder) ?? [])
    .map((skill): ReplyPart => ({ type: 'call', id: '', ...loadCall(profile, nameIn(profile, skill)) }));
  return { parts: calls.length > 0 ? calls : [{ type: 'answer', text: answer }], usage: null, failure: null };
}

export interface AgentsRead {
  experiment: PickExperiment;
  read: ReadBack;
  /** The agents that had run any of its cells. */
  models: ModelInfo[];
}

export async function readAgentRuns(
  { experiment: before, jobs: planned, store }: PickHandover,
  runs: readonly AgentRun[],
): Promise<AgentsRead> {
  const result: AgentsRead = {
    experiment: before,
    read: { ...noneRead(), foreign: runs.length },
    models: [],
  };
  const { read } = result;
  let placed = [...planned];
  const [variants, breathe, { signal }] = [foldersOf(before), breather(), new AbortController()];
  for (const { provider, model } of AGENTS) {
    const own = runs.filter((run) => run.provider.startsWith(provider));
    if (own.length === 0) continue;
    const jobs = new Map((await pickJobs(onlyOn(before, model))).map((job) => [job.id, job]));
    const known = own.flatMap((run) => [jobs.get(run.cell) ?? []].flat().map((job) => ({ run, job })));
    if (known.length === 0) continue;
    read.foreign -= known.length;
    for (const { run, job } of known) {
      await breathe();
      if (isAnswered(store.get(job.id))) {
        read.repeated++;
        continue;
      }
      const reply = replyOf(run, job, variants[job.slot.arm]);
      const cell = await answerCell(job, {
        model: { info: model, reply: async () => reply },
        paidBy: before.id,
        signal,
      });
      // What the agent really sent is its own affair.
      store.put({ ...cell, requestLost: true });
      if (reply.failure) read.failed.set(job.id, reply.failure);
      else read.answered++;
    }
    const wider = withModel(result.experiment, model);
    placed = placed.concat((await pickJobs(wider)).filter(({ stage }) => sameModel(stage.model, model)));
    result.experiment = withCells(wider, placed, store);
    result.models.push(model);
  }
  return result;
}
