// Trials and comparisons were two sorts of record, and are now experiments.
import type { Migration } from '../written';

export const experiments: Migration = (written) => written;
