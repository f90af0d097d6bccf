import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** A folder of src/ imports only from those before it. */
const FOLDERS = [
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

const importRules = FOLDERS.flatMap((folder, position) => {
  const later = FOLDERS.slice(position + 1);
  // Only a path that climbs all the way to src/ names a top folder, and the climb depends on the file's depth.
  return [1, 2, 3].map((depth) => {
    const banned = [
      later.length > 0 && {
        regex: `^(\\.\\./){${depth}}(${later.join('|')})/`,
        message: `${folder}/ imports only from: ${FOLDERS.slice(0, position).join(', ') || 'itself'}.`,
      },
      folder !== 'ui' && { regex: '^svelte|\\.svelte(\\.ts)?$', message: 'Only ui/ touches Svelte.' },
    ].filter(Boolean);
    return {
      files: [`src/${folder}/${'*/'.repeat(depth - 1)}*.{ts,svelte}`],
      rules: {
        'no-restricted-imports': ['error', { patterns: banned }],
        'no-restricted-syntax': [
          'error',
          ...banned.map(({ regex, message }) => ({
            selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\u002F')}/]`,
            message,
          })),
        ],
      },
    };
  });
});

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
