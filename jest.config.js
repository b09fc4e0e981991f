const { imports } = require('./package.json');

const ESM_ONLY_PACKAGES = [
  'jose',
  'env-paths',
  'is-safe-filename',
  'web-push',
  'linkedom',
  'parse5',
  'cssomnom',
  'css-select',
  'css-what',
  'htmlparser2',
  'domhandler',
  'domutils',
  'domelementtype',
  'dom-serializer',
  'entities',
  'nth-check',
  'boolbase',
  'string-width',
  'strip-ansi',
  'ansi-regex',
  'get-east-asian-width',
];

const sourceAliases = Object.entries(imports)
  .filter(([, target]) => target.source)
  .map(([alias, { source }]) => [
    `^${alias.replace('*', '(.*)')}$`,
    source.replace('.', '<rootDir>').replace('*', '$1'),
  ]);

/** The tests that need only Node. Scenarios and conformance suites run on the embedded carriers. */
module.exports = {
  testMatch: ['**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/', '/test/(cluster|faults|browser)/'],
  modulePathIgnorePatterns: ['<rootDir>/dist/'],
  moduleNameMapper: { ...Object.fromEntries(sourceAliases), '^#test/(.*)$': '<rootDir>/test/$1' },
  transform: { '\\.[tj]s$': '@swc/jest' },
  transformIgnorePatterns: [`/node_modules/(?!(${ESM_ONLY_PACKAGES.join('|')})/)`],
  // Looking up a global of jest's sandbox is slow: the planner's tests take a quarter less with these.
  sandboxInjectedGlobals: ['Array', 'Infinity', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set'],
  testTimeout: 120_000,
  maxWorkers: 2,
};
