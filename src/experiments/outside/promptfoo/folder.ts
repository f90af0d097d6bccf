// A folder that promptfoo runs as it stands.
import m from '#messages/outside';
import { headersFor } from '../../../models/remote/send';
import { textFile } from '../../../skills/file-text';
import type { SkillFile } from '../../../skills/skill';
import type { ModelInfo } from '../../../models/model';
import { variantsOf } from '../../picks/experiment';
import { namesOf } from '../../picks/naming';
import { nextModel, onModel, rowsOf } from '../rows';
import { agentFiles, type PickHandover } from './agents';
import { configFiles, type Test } from './config';
import manifest from './folder-package.json';
import provider from './provider.mjs?raw';

/** A body is kept as the pieces around its prompt, so that a catalog is written once and not for each row. */
async function modelFiles(handover: PickHandover, model: ModelInfo): Promise<SkillFile[]> {
  const { experiment } = handover;
  const [names, variants] = [namesOf(experiment), variantsOf(experiment).length];
  const places = new Map<string, number>();
  const frames: unknown[] = [];
  const rows: Record<string, [frame: number, prompt: string]> = {};
  const tests: Test[] = [];
  for await (const { id, path, body, offers, job } of rowsOf(onModel(handover, model))) {
    const pieces = body.split(JSON.stringify(job.prompt).slice(1, -1));
    const key = pieces.join('\0');
    if (!places.has(key)) {
      places.set(key, frames.length);
      frames.push({
        path,
        pieces,
        offers: offers.map(({ skill, name, call }) => ({ name: names.get(skill) ?? name, call })),
      });
    }
    rows[id] = [places.get(key) ?? 0, job.prompt];
    const expect = experiment.cases[job.slot.case]?.expect ?? { kind: 'none' };
    tests.push({ row: id, variant: job.slot.arm % variants, prompt: job.prompt, expect });
  }
  if (tests.length === 0) return [];
  const headers = [
    ...headersFor({ provider: model.provider, key: '$KEY' }, { 'content-type': 'application/json' }),
  ];
  const files = { config: 'promptfooconfig.yaml', tests: 'tests.jsonl', results: 'results.json' };
  return [
    ...configFiles(files, [{ id: 'file://provider.mjs' }], tests),
    textFile('provider.mjs', provider),
    textFile('requests.json', JSON.stringify({ model: model.id, headers, frames, rows })),
  ];
}

/**
 * For the open cells of one model, and for the real agents. Empty when there is nothing to run. It is a package,
 * because promptfoo looks for Claude Code from the config's folder.
 */
export async function promptfooFolder(handover: PickHandover): Promise<SkillFile[]> {
  const model = nextModel(handover);
  const files = [
    ...(model ? await modelFiles(handover, model) : []),
    ...(await agentFiles(handover.experiment, handover.store)),
  ];
  return files.length > 0
    ? [
        textFile('README.md', m.readme()),
        textFile('package.json', JSON.stringify(manifest, null, 2)),
        ...files,
      ]
    : [];
}
