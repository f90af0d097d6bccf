// The way to a model in the page. Answers from a real one are tested in real-model/.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { barTokens, expect, test } from './support/app';
import { expectAccessible } from './support/axe';
import { calls, inTurn, loads } from './support/run';

test('a model shows its size, downloads with progress and cancel, is kept, and can be removed', async ({
  app,
}) => {
  const file = Buffer.alloc(4e6, 'GGUF');
  let downloads = 0;
  const host = createServer(({ method }, response) => {
    response.writeHead(200, { 'content-length': file.length, 'access-control-allow-origin': '*' });
    // The first download stalls half-way.
    if (method === 'GET' && ++downloads === 1) response.write(file.subarray(0, 2e6));
    else response.end(file);
  });
  await new Promise<void>((resolve) => host.listen(0, '127.0.0.1', resolve));
  const dialog = app.getByRole('dialog');
  const press = (name: string) => dialog.locator('form').getByRole('button', { name, exact: true }).click();
  async function openPanel() {
    await app.getByTestId('model-button').click();
    await app.getByTestId('provider').selectOption('in-page');
  }

  await openPanel();
  await expect(dialog).toContainText('do not predict a large one’s');
  await app
    .getByTestId('gguf-file')
    .setInputFiles({ name: 'notes.gguf', mimeType: 'text/plain', buffer: Buffer.from('notes') });
  await expect(dialog.getByRole('alert')).toContainText('not a GGUF file');

  await dialog.getByRole('combobox', { name: /^Model/ }).selectOption('');
  await dialog
    .getByLabel('Address of a .gguf file')
    .fill(`http://127.0.0.1:${(host.address() as AddressInfo).port}/tiny.gguf`);
  // An input method's Enter only confirms its word.
  await app
    .getByLabel('Address of a .gguf file')
    .dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await expect(dialog.getByRole('button', { name: 'Check its size' })).toBeVisible();
  await app.keyboard.press('Enter');
  await expect(dialog).toContainText('Download 4 MB');
  expect(downloads).toBe(0);
  await press('Download 4 MB');
  await expect(dialog).toContainText('2 MB of 4 MB');
  await press('Cancel');
  await expect(dialog).not.toContainText('Kept in this browser');

  await press('Check its size');
  await press('Download 4 MB');
  // The file only begins like a model, and the real runtime finds that out.
  await expect(dialog.getByRole('alert')).toContainText('The model did not load', { timeout: 60_000 });
  await expectAccessible(app, 'dialog');

  host.closeAllConnections();
  host.close();
  await app.reload();
  await openPanel();
  await expect(dialog).toContainText('tiny 4 MB');
  await press('Remove tiny');
  await expect(dialog).not.toContainText('Kept in this browser');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a host that sends no headers still gets threads, and scripts, providers and embeds work', async ({
    app,
    site,
    connect,
  }) => {
    await app.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    await app.getByTestId('model-button').click();
    await app.getByTestId('provider').selectOption('in-page');
    await Promise.all([
      app.waitForEvent('load'),
      app.getByRole('button', { name: 'reload this page' }).click(),
    ]);
    await barTokens(app);
    expect(await app.evaluate(() => crossOriginIsolated && typeof SharedArrayBuffer)).toBe('function');

    const script = calls('run_script', { skill: 'sales-analysis', path: 'scripts/summarize.py' });
    const server = await connect(inTurn(loads('sales-analysis'), script));
    await app.getByTestId('prompt').fill('Which region sold most?');
    await app.getByTestId('run').click();
    await app.getByTestId('approve-script').click();
    await expect(app.getByTestId('answer')).toHaveText('Done.', { timeout: 90_000 });
    expect(server.requests.at(-1)!.last.text).toContain('54,915');

    // Another port of the same host is the same site, so the frame has the same service worker.
    const blog = createServer((_request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/html' })
        .end(`<iframe src="${site}" width="1200" height="800">`),
    );
    await new Promise<void>((resolve) => blog.listen(0, '127.0.0.1', resolve));
    await app.goto(`http://127.0.0.1:${(blog.address() as AddressInfo).port}/`);
    await expect(app.frameLocator('iframe').getByTestId('budget-bar')).toHaveAttribute('data-tokens', /\d/);
    blog.closeAllConnections();
    blog.close();
  });
});
