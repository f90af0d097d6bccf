import { buildCatalog } from '../context/catalog';
import type { Batch } from './records';
import { agentFor } from './request';

const SAMPLED = 20;

/** Some of the catalogs that a variant sent, evenly spread over the prompts. Their mean size stands for all. */
export function sampledCatalogs(batch: Batch, variant: number): string[] {
  const count = Math.min(SAMPLED, batch.prompts.length);
  return Array.from({ length: count }, (_, index) => {
    const prompt = Math.floor((index * batch.prompts.length) / count);
    return buildCatalog(agentFor(batch, { prompt, variant, repeat: 0 })).text;
  });
}
