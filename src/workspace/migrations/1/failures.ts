// Failures and notes were sentences, and are now kinds with their values.
import type { Migration } from '../written';

export const failures: Migration = (written) => written;
