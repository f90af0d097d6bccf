import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { startModelServer, type ServerOptions } from '../../../e2e/support/model-server';
import { Connection } from '../state/model/connection.svelte';
import { ModelForm } from './model-form.svelte';

const stored = vi.hoisted(() => {
  const stored = new Map<string, string>();
  vi.stubGlobal('location', new URL('https://site.example/app/'));
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  return stored;
});
beforeEach(() => stored.clear());

const ONE_MODEL = () => ({ data: [{ id: 'only', context_length: 8000 }] });

async function filled(list: NonNullable<ServerOptions['routes']>[string] = ONE_MODEL) {
  const server = await startModelServer(() => ({}), { routes: { '/models': list } });
  onTestFinished(server.close);
  const connection = new Connection();
  const form = new ModelForm(connection, 'anthropic');
  form.address = server.url;
  form.key = ' "sk-secret" ';
  return { connection, form };
}

test("a server's only model is taken, with its window and the price of a cache write", async () => {
  const { connection, form } = await filled();
  form.figures = { ...form.figures, input: '4', output: '20' };
  connection.connect((await form.accept())!);
  expect(connection.model.info).toMatchObject({ id: 'only', window: 8000, price: { cacheWrite: 5 } });
  expect(connection.last?.key).toBe('sk-secret');
});

test.each([
  [['a.gguf'], { window: 4096, callsTools: false, isLlamaCpp: true }],
  [['a.gguf', 'b.gguf'], { window: null, callsTools: true, isLlamaCpp: false }],
])('any id stands for llama.cpp’s model, if it serves only one: %s', async (ids, known) => {
  const server = await startModelServer(() => ({}), {
    routes: {
      '/models': () => ({ data: ids.map((id) => ({ id, owned_by: 'llamacpp' })) }),
      '/props': () => ({
        default_generation_settings: { n_ctx: 4096 },
        chat_template_caps: { supports_tools: false },
      }),
    },
  });
  onTestFinished(server.close);
  const form = new ModelForm(new Connection(), 'compatible');
  form.address = server.url;
  form.chooseModel('local');
  expect(await form.accept()).toMatchObject({ id: 'local', ...known });
  expect(form.summary).toContain('Not in the list');
});

test.each<[string, (form: ModelForm) => void]>([
  ['is left', (form) => form.abandon()],
  ['gets another key', (form) => (form.key = 'sk-other')],
  ['gets another address', (form) => (form.address += '/other')],
])('a form that %s while the list is on its way accepts nothing', async (_, change) => {
  const { form } = await filled();
  const accepting = form.accept();
  change(form);
  expect([await accepting, form.wasRefused]).toEqual([null, false]);
});

test('a refused list can be overridden, and a bad window cannot', async () => {
  const { form } = await filled(() => 400);
  form.chooseModel('typed');
  expect([await form.accept(), form.wasRefused]).toEqual([null, true]);
  expect(await form.accept({ unchecked: true })).toMatchObject({ id: 'typed' });
  form.figures.window = '128.000';
  expect([await form.accept({ unchecked: true }), form.wasRefused]).toEqual([null, false]);
  expect(form.problem).toContain('whole number');
});

test.each([true, false])(
  'after a reload the key is there only if it was remembered: %s',
  async (rememberKey) => {
    const { connection, form } = await filled();
    form.rememberKey = rememberKey;
    form.workspaceId = 'wrkspc_1';
    connection.connect((await form.accept())!);
    const reloaded = new Connection();
    expect([...stored.values()].join().includes('sk-secret')).toBe(rememberKey);
    expect(reloaded.model.info.id).toBe(rememberKey ? 'only' : 'keyword matcher');
    expect(new ModelForm(reloaded, 'anthropic').workspaceId).toBe('wrkspc_1');
  },
);
