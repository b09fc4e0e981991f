const PURE = '^(contracts|libs/(time|rules|domain|planner|planning|formats|language))/';
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
    forbid(
      'services-stand-alone',
      { path: '^services/([^/]+)/', pathNot: '^services/standalone/' },
      { path: '^services/', pathNot: '^services/$1/' },
    ),
    forbid(
      'libraries-know-no-service',
      { path: '^(contracts|libs)/' },
      { path: '^(services|clients)/' },
    ),
    forbid('time-comes-next', { path: '^libs/time/' }, { path: '^libs/(?!time/|collections)' }),
    forbid(
      'rules-know-only-time',
      { path: '^libs/rules/' },
      { path: '^libs/(?!rules/|time/|collections)' },
    ),
    forbid(
      'the-domain-knows-no-planner',
      { path: '^libs/domain/' },
      { path: '^libs/(planner|planning)/' },
    ),
    forbid(
      'the-planner-knows-no-domain',
      { path: '^libs/planner/' },
      { path: '^libs/(?!planner/|rules/|time/|collections)' },
    ),
    forbid(
      'the-planner-has-one-entry',
      { pathNot: '^libs/planner/' },
      { path: '^libs/planner/(?!index\\.ts$)' },
    ),
    forbid('contracts-come-first', { path: '^contracts/' }, { path: '^libs/' }),
    forbid(
      'pure-libraries-stay-pure',
      { path: PURE },
      { path: ['^libs/(platform|llm|client)/', packages('@nestjs', 'typeorm', 'undici')] },
    ),
    forbid(
      'pure-libraries-do-no-io',
      { path: PURE },
      {
        dependencyTypes: ['core'],
        path: '^(fs|net|https?|dns|timers|child_process|worker_threads)',
      },
    ),
    forbid(
      'drivers-stay-in-platform',
      { pathNot: '^libs/platform/' },
      { path: packages('kafkajs', 'ioredis', 'libsql', 'mysql2') },
    ),
    forbid(
      'providers-stay-in-llm',
      { pathNot: '^libs/llm/' },
      { path: packages('openai', 'tiktoken') },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^(?!.*node_modules).*(\\.spec\\.tsx?$|/testing/)' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'require', 'node', 'default', 'types'],
    },
  },
};
