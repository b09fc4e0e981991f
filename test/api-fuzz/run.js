// Runs schemathesis against the built product as a student with a term.
// The arguments are its path and any options that override those below.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { join } = require('node:path');
const { loadFinals } = require('../support/finals');
const { startProduct } = require('../support/product');

const CHECKS = [
  'not_a_server_error',
  'status_code_conformance',
  'content_type_conformance',
  'response_schema_conformance',
];

const LEFT_OUT = [
  // It never ends.
  'getEvents',
  // It would end the session that the rest run in.
  'postUserLogout',
  // They would have the server contact made-up addresses. The scenario tests cover them.
  'postCalendarSubscriptions',
  'postRemindersChannels',
];

async function signUpWithData(product) {
  // The first account is the administrator, who could point the server at any model.
  await product.signUp();
  const student = await product.signUp();
  await loadFinals(student, { placed: true });
  await student.ok('POST', '/task/create', { title: 'Lab report', priority_group: 2 });
  await student.chat('No weekends', '0');
  return student;
}

async function main([schemathesis, ...options]) {
  const product = await startProduct({ ACCESS_TOKEN_SECONDS: '86400' });
  try {
    const { tokens } = await signUpWithData(product);
    const args = [
      ['run', join(__dirname, '../../contracts/openapi.json')],
      ['--url', `${product.origin}/api/v1`],
      ['--header', `Authorization: Bearer ${tokens.access_token}`],
      ['--checks', CHECKS.join()],
      ['--phases', 'fuzzing', '--max-examples', '10', '--seed', '1'],
      ['--suppress-health-check', 'all', '--warnings', 'off', '--request-timeout', '60'],
      ...LEFT_OUT.map((operation) => ['--exclude-operation-id', operation]),
      options,
    ];
    const fuzzer = spawn(schemathesis, args.flat(), { cwd: product.folder, stdio: 'inherit' });
    const [code] = await once(fuzzer, 'exit');
    if (code !== 0) process.stderr.write(product.logs());
    process.exitCode = code ?? 1;
  } finally {
    await product.stop();
  }
}

main(process.argv.slice(2));
