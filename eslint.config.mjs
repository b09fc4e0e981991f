import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import reactHooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.spec.{ts,tsx}', '**/testing/**', 'test/**'];
const PURE = ['libs/{time,rules,domain,planner,planning,formats,language}/**/*.ts'];

export default defineConfig(
  { ignores: ['dist', 'libs/client/generated.ts', '**/fixtures'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      // Nest and TypeORM declare their options as classes, and expect object literals for them.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['clients/web/**'],
    extends: [reactHooks.configs.flat.recommended],
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
  },
  { files: ['test/browser/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['services/gateway/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@nestjs/common',
          importNames: ['All', 'Delete', 'Patch', 'Post', 'Put'],
          message: 'Take it from http/writes, which reads the body.',
        },
      ],
    },
  },
  {
    files: PURE,
    ignores: TESTS,
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'NewExpression[callee.name="Date"][arguments.length=0]',
            'MemberExpression[object.name=/^(Date|DateTime)$/][property.name="now"]',
            'MemberExpression[object.name="Math"][property.name="random"]',
          ].join(', '),
          message: 'Pure libraries take the time and their seed as input.',
        },
      ],
    },
  },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.{ts,tsx}']),
    extends: [ts.configs.recommended],
    languageOptions: { globals: globals.jest },
    rules: {
      '@typescript-eslint/no-explicit-any': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
);
