import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noCycle } from './scripts/eslint/no-cycle.js';

/** A folder of src/ imports only from those before it. */
const FOLDERS = [
  'messages',
  'tokens',
  'skills',
  'context',
  'lint',
  'models',
  'sandbox',
  'agent',
  'experiments',
  'workspace',
  'lessons',
  'wording',
  'ui',
  'cli',
];

/** Inside ui/: kit, then state, then the areas of the screen, which do not import each other, then shell. */
const UI_FOLDERS = readdirSync(new URL('src/ui', import.meta.url)).filter((name) => !name.includes('.'));

function bannedInUi(folder) {
  const allowed = { kit: [], state: ['kit'], shell: UI_FOLDERS }[folder] ?? ['kit', 'state'];
  return {
    names: UI_FOLDERS.filter((other) => other !== folder && !allowed.includes(other)),
    message: `ui/${folder} imports only from: ${allowed.join(', ') || 'itself'}. Let shell/ pass it a snippet.`,
  };
}

const bannedAfter = (position) => ({
  names: FOLDERS.slice(position + 1),
  message: `${FOLDERS[position]}/ imports only from: ${FOLDERS.slice(0, position).join(', ') || 'itself'}.`,
});

/** Only a path that climbs all the way to their parent names these folders. */
const climbing = (levels, { names, message }) =>
  names.length > 0 ? [{ regex: `^(\\.\\./){${levels}}(${names.join('|')})/`, message }] : [];

/** The same bans at each depth under a folder, for `import` and for `import()`. */
const banImports = (folder, bannedAt) =>
  [1, 2, 3].map((depth) => ({
    files: [`src/${folder}/${'*/'.repeat(depth - 1)}*.{ts,svelte}`],
    rules: {
      'no-restricted-imports': ['error', { patterns: bannedAt(depth) }],
      'no-restricted-syntax': [
        'error',
        ...bannedAt(depth).map(({ regex, message }) => ({
          selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
          message,
        })),
      ],
    },
  }));

const NO_SVELTE = { regex: '^svelte|\\.svelte(\\.ts)?$', message: 'Only ui/ touches Svelte.' };
const NO_DESK = {
  regex: '/(app|desk)\\.svelte$',
  message: 'Hand it the parts that it uses, not the app or the desk.',
};

const importRules = [
  ...FOLDERS.flatMap((folder, position) =>
    folder === 'ui'
      ? UI_FOLDERS.flatMap((area) =>
          banImports(`ui/${area}`, (depth) => [
            ...climbing(depth, bannedInUi(area)),
            ...climbing(depth + 1, bannedAfter(position)),
          ]),
        )
      : banImports(folder, (depth) => [...climbing(depth, bannedAfter(position)), NO_SVELTE]),
  ),
  {
    files: ['src/ui/**/*.ts'],
    ignores: ['src/ui/state/app.svelte.ts', '**/*.test.ts', '**/fixtures/*.ts'],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [NO_DESK] }] },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    plugins: { skillpeel: { rules: { 'no-cycle': noCycle } } },
    rules: { 'skillpeel/no-cycle': 'error' },
  },
];

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      // State here is `$state.raw` over plain collections that are replaced, not mutated.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts', '**/fixtures/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.test.ts', '**/fixtures/*.ts', 'e2e/**', 'bench/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  importRules,
);
