// Skills were known by path, and now have ids.
import type { Migration } from '../written';

export const skills: Migration = (written) => written;
