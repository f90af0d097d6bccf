// Generated workspaces, and the built app with one open.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { siteAddress } from './site.js';
import { english } from './text.js';

/** Skills near the median of real collections: a description of 240 characters, a body and one file. */
export function skillFiles(count, seed) {
  const files = {};
  for (let index = 0; index < count; index++) {
    const name = `skill-${String(index).padStart(4, '0')}`;
    const text = (bytes, part) => english(bytes, (seed * 10_000 + index) * 3 + part);
    const description = text(300, 0)
      .replace(/[^a-z]+/gi, ' ')
      .trim()
      .slice(0, 240);
    files[`${name}/SKILL.md`] =
      `---\nname: ${name}\ndescription: ${description}\n---\n# Steps\n\nRead references/more.md.\n\n${text(4000, 1)}`;
    files[`${name}/references/more.md`] = text(2000, 2);
  }
  return files;
}

/** An import leaves the samples behind, so an archive brings its own copy of them. */
function sampleFiles() {
  const folder = fileURLToPath(new URL('../public/examples', import.meta.url));
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

export function zipOf(files, others = sampleFiles()) {
  const entries = Object.entries({ ...others, ...files }).map(([path, text]) => [path, strToU8(text)]);
  return {
    name: 'skills.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 })),
  };
}

/** Resolves once `skills` skills are listed, counted to the last file, and saved. */
export const settled = (page, skills) =>
  page.waitForFunction(
    (skills) => {
      const hook = (id) => document.querySelector(`[data-testid=${id}]`);
      return (
        hook('skill-count')?.textContent.replace(/\D/g, '') === String(skills) &&
        hook('budget-bar').dataset.tokens &&
        !hook('up-front').textContent.includes('Counting') &&
        /· saved/.test(hook('save-state').textContent)
      );
    },
    skills,
    { timeout: 300_000, polling: 20 },
  );

export const SAMPLES = 6;

/** The first screen in a new profile, with the editor loaded. Close `page.context()` when done. */
export async function openApp(browser) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  await page.goto(await siteAddress(new URL('..', import.meta.url)));
  await settled(page, SAMPLES);
  await page.locator('.monaco-editor .view-line').first().waitFor();
  return page;
}

export async function importInto(page, zip, skills) {
  await page.getByTestId('import-file').setInputFiles(zip);
  await settled(page, SAMPLES + skills);
}
