import { understand } from '#language/understand';
import { FINALS } from '#test/support/finals-setting';
import { CHINESE } from './chinese';
import { ENGLISH } from './english';

const examples = [CHINESE, ENGLISH].flatMap((words) => Object.values(words.examples));

it.each(examples)('understands its own example %s', (example) => {
  expect(understand(example, FINALS)).toHaveProperty('intents');
});
