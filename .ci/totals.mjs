// Adds up the reports of jest and of the other checks.
import { readFileSync } from 'node:fs';

let [passed, failed] = [0, 0];
for (const path of process.argv.slice(2)) {
  const { numPassedTests, numFailedTests = 0, success } = JSON.parse(readFileSync(path, 'utf8'));
  passed += numPassedTests;
  // A file that cannot even be loaded fails the run without failing a test.
  failed += success ? 0 : Math.max(1, numFailedTests);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
