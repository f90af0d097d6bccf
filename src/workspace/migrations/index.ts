import { comparisons } from './1/comparisons';
import { experiments } from './1/experiments';
import { failures } from './1/failures';
import { labels } from './1/labels';
import { skills } from './1/skills';
import type { Migration } from './written';

/** For each version, the steps to the next, in order. A new detail or setting with a default needs none. */
export const MIGRATIONS: Migration[][] = [[skills, failures, labels, comparisons, experiments]];
