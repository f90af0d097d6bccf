// Parts of a context had English labels, and now have kinds.
import type { Migration } from '../written';

export const labels: Migration = (written) => written;
