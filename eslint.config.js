import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/test/**', '**/fixtures/**'];

export default defineConfig(
  { ignores: ['**/dist', 'output', '.cache'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['**/*.ts'],
    ignores: tests,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  { files: ['packages/*/src/**'], ignores: [...tests, '**/bin/**'], rules: { 'no-console': 'error' } },
);
