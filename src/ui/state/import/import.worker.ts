import { expose, transfer } from 'comlink';
import { isKept } from '../../../experiments/prompts/own-files';
import { listGitHub, parseAddress } from '../../../skills/import/github';
import { importSkills, type Imported } from '../../../skills/import/import-skills';
import type { Skipped, Source } from '../../../skills/import/source';
import { packSkills } from '../../../skills/pack';
import type { Job, PickedFile, Progress } from './request';

const PROGRESS_STEPS = 100;

function sourceFor(picked: PickedFile | Skipped): Source {
  if (!('file' in picked)) return picked;
  const { path, file } = picked;
  return { path, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) };
}

async function read(job: Job, report: (progress: Progress) => void): Promise<Imported> {
  const sources = 'github' in job ? await listGitHub(job.github) : job.picked.map(sourceFor);
  const imported = await importSkills(sources, {
    keep: isKept,
    onProgress(done, total) {
      if (done % Math.ceil(total / PROGRESS_STEPS) === 0) report({ done, total });
    },
  });
  if ('github' in job) {
    const [owner] = parseAddress(job.github).repository.toLowerCase().split('/');
    imported.skills = imported.skills.map((skill) => ({ ...skill, owner }));
  }
  return transfer(
    imported,
    imported.skills.flatMap(({ files }) => files.map(({ bytes }) => bytes.buffer)),
  );
}

const api = { read, packSkills };
export type ImportWorker = typeof api;

expose(api);
