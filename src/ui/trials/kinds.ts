import type { Batch } from '../../experiments/records';

/** What each kind of batch is called, and what it does. */
export const KINDS: Record<Batch['kind'], { title: string; summary: string }> = {
  descriptions: { title: 'Descriptions', summary: 'Is another wording picked more reliably?' },
  confusion: {
    title: 'Who takes whose prompts',
    summary: 'Runs the workspace as it stands, and shows where each skill’s prompts go.',
  },
  growth: {
    title: 'As the catalog grows',
    summary: 'Lists the expected skill among more and more of the workspace’s others.',
  },
  instruction: {
    title: 'Neutral against the 1% rule',
    summary:
      'Tells the model to load a skill on even a 1% chance that it applies, which trades misses for false triggers.',
  },
};
