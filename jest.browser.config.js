/** The web app in a real Chromium. */
module.exports = {
  ...require('./jest.config.js'),
  testMatch: ['<rootDir>/test/browser/**/*.spec.ts'],
  testPathIgnorePatterns: ['/node_modules/'],
  globalSetup: '<rootDir>/test/browser/support/start-product.js',
  globalTeardown: '<rootDir>/test/browser/support/stop-product.js',
};
