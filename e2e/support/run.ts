// Ways of working the playground that several flows share.
import type { Page } from '@playwright/test';
import { barTokens, skillRow } from './app';
import type { Answer, SeenRequest } from './model-server';

export const loads = (...names: string[]): Answer => ({
  calls: names.map((name) => ({ tool: 'load_skill', input: { name } })),
});

export const calls = (tool: string, input: Record<string, unknown>): Answer => ({ calls: [{ tool, input }] });

/** Replies with each answer in turn, then with "Done.". */
export const inTurn =
  (...answers: Answer[]) =>
  (): Answer =>
    answers.shift() ?? { text: 'Done.' };

export const toolNames = ({ tools }: SeenRequest) => tools.map(({ name }) => name);

export const layer = (page: Page, name: string) =>
  page.getByTestId('budget-bar').locator(`[data-layer=${name}]`);

export async function layerTokens(page: Page, name: string) {
  await barTokens(page);
  return layer(page, name).evaluateAll((blocks) =>
    blocks.reduce((sum, block) => sum + Number(block.dataset.tokens), 0),
  );
}

/** Chooses from the menu that is open, by how the item's text begins. */
export const choose = (page: Page, item: string) =>
  page
    .locator(':popover-open')
    .getByRole('button', { name: new RegExp(`^${item}`) })
    .click();

export async function setLoading(page: Page, item: string) {
  await page.getByTestId('loading-button').click();
  await choose(page, 'More');
  await choose(page, item);
}

export async function setProfile(page: Page, name: string) {
  await page.getByTestId('agent-button').click();
  await choose(page, name);
}

export async function skillMenu(page: Page, name: string, item?: string) {
  await skillRow(page, name)
    .getByRole('button', { name: `More for ${name}` })
    .click();
  if (item) await choose(page, item);
}

export async function setWindow(page: Page, tokens: number) {
  await page.getByTestId('window-meter').click();
  await page.getByLabel('Window, in tokens').fill(String(tokens));
  await page.getByRole('button', { name: 'Done' }).click();
}

export const importSkill = (page: Page, text: string) =>
  page
    .getByTestId('import-file')
    .setInputFiles({ name: 'SKILL.md', mimeType: 'text/markdown', buffer: Buffer.from(text) });
