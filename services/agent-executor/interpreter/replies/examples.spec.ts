import { understand } from '#language/understand';
import { FINALS } from '#test/support/finals-setting';
import { CHINESE } from './chinese';
import { ENGLISH } from './english';

it.each([...CHINESE.examples, ...ENGLISH.examples])('understands its own example %s', (example) => {
  expect(understand(example, FINALS)).toHaveProperty('intents');
});
