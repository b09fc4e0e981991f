const PURE = '^(contracts|libs/(time|rules|domain|planner|planning|formats|language))/';
const packages = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** What each library may import, besides the contracts and `collections`. */
const LIBRARIES = {
  time: [],
  rules: ['time'],
  domain: ['time', 'rules'],
  planner: ['time', 'rules'],
  planning: ['time', 'rules', 'domain', 'planner'],
  formats: ['time', 'domain'],
  language: ['time', 'rules', 'domain'],
  platform: ['domain', 'planning'],
  llm: ['platform'],
  client: [],
};

const libraryRules = Object.entries(LIBRARIES).map(([library, allowed]) =>
  forbid(
    `${library}-imports-only-lower-libraries`,
    { path: `^libs/${library}/` },
    { path: `^libs/(?!(${[library, ...allowed].join('|')})/|collections)` },
  ),
);

const EXECUTOR_LAYERS = [
  'replica',
  'search',
  'conversations',
  'drafts',
  'planning',
  'prompt',
  'tools',
  'interpreter',
  'models',
  'memory',
  'context',
  'runs',
  'assistant',
  'monitor',
  'timetable',
  'upkeep',
];

const DOMAIN_LAYERS = [
  'by-id',
  'decider',
  'schedule',
  'evolve',
  'recurrence',
  'time',
  'study-settings',
  'placements',
  'terms',
  'courses',
  'calendar',
  'rules',
  'goals',
  'history',
  'todos',
  'views',
  'reminders',
  'timetables',
  'calendar-exchange',
  'decide',
  'quick-decisions',
  'drafts',
];

/** Each layer may import only those before it. One that is not listed can be imported by none. */
const layered = (folder, layers) =>
  layers.map((layer, index) =>
    forbid(
      `${folder}/${layer} imports only lower layers`,
      { path: `^${folder}/${layer}[/.]` },
      { path: `^${folder}/(?!(${layers.slice(0, index + 1).join('|')})[/.])` },
    ),
  );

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
    ...libraryRules,
    ...layered('libs/domain', DOMAIN_LAYERS),
    ...layered('services/agent-executor', EXECUTOR_LAYERS),
    forbid(
      'the-web-app-knows-only-the-client-and-time',
      { path: '^clients/web/' },
      { path: '^(services/|libs/(?!client/|time/|collections))' },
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
