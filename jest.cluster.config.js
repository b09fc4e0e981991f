/** The conformance, scenario and fault tests, on real Kafka, MySQL and Redis. */
module.exports = {
  ...require('./jest.config.js'),
  testMatch: ['<rootDir>/test/{conformance,scenarios,cluster,faults}/**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/'],
  globalSetup: '<rootDir>/test/support/start-servers.js',
  globalTeardown: '<rootDir>/test/support/stop-servers.js',
  testTimeout: 240_000,
};
