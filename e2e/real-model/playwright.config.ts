import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

// A model may be very slow, so a test has no time limit. It fails once the page has stood still: see patience.ts.
export default defineConfig(base, {
  testDir: '.',
  testMatch: '*.model.ts',
  outputDir: '../../test-results',
  fullyParallel: false,
  workers: 1,
  timeout: 0,
});
