import { expect, type Page } from '@playwright/test';
import { barTokens } from './app';
import { expectNamedInView } from './named';

export const lessonPanel = (page: Page) => page.locator('[data-area=lesson]');

export const press = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).click();

/** Checks that the open step's task is still to do, does it, sees it ticked, and moves on. */
export async function doTask(page: Page, title: string, work: () => Promise<unknown>) {
  const panel = lessonPanel(page);
  await expect(panel.getByRole('heading', { name: title, exact: true })).toBeVisible();
  await barTokens(page);
  await expect(panel.getByTestId('task')).toHaveAttribute('data-done', 'false');
  await work();
  await expect(panel.getByTestId('task')).toHaveAttribute('data-done', 'true');
  await panel.getByRole('button', { name: /^(Next|Next lesson|Finish)$/ }).click();
}

/** Opens a lesson, by its title, in presenter mode. */
export async function present(page: Page, site: string, title: string) {
  await page.goto(`${site}#learn`);
  await press(page, /^(Present|演讲模式)$/);
  await page.getByRole('link', { name: new RegExp(`^${title}`) }).click();
}

/** As `doTask`, on a projector, where all that the step names must be in view before its task and after. */
export async function showStep(
  page: Page,
  title: string,
  work?: () => Promise<unknown>,
  within: string[] = [],
) {
  const panel = lessonPanel(page);
  await expect(panel.getByRole('heading', { name: title, exact: true }).last()).toBeVisible();
  await expect(panel.locator('.markdown p').first()).toBeVisible();
  await barTokens(page);
  await expectNamedInView(page, title, within);
  if (work) {
    await expect(panel.getByTestId('task')).toHaveAttribute('data-done', 'false');
    await work();
    await expect(panel.getByTestId('task')).toHaveAttribute('data-done', 'true');
    await expectNamedInView(page, `${title}, done`, within);
  }
  // The first presses may page through a run.
  await expect(async () => {
    if (await panel.getByRole('heading', { name: title, exact: true, level: 3 }).isVisible())
      await press(page, /^(Step forward|前进一步)$/);
    await expect(panel.getByRole('heading', { name: title, exact: true, level: 3 })).toBeHidden({
      timeout: 500,
    });
  }).toPass({ intervals: [0] });
}
