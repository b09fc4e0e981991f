import { seriousViolations, sharedProduct as product, useBrowser } from './support/browser';
import { buttonOf, say, studentWithPlan } from './support/calendar';

const browser = useBrowser();
let student, page, card;

beforeEach(async () => {
  ({ student } = await studentWithPlan(product));
  page = await browser.open(student, 'week');
  card = page.getByRole('region', { name: 'What was understood' });
});

it('shows what it understood, also after a reload, and a correction takes its place', async () => {
  await say(page, 'gym mon wed fri 6-7am');
  await card.getByText('06:00–07:00 · Every week (Mon, Wed, Fri)').waitFor();
  await page.reload();

  await buttonOf(page, 'Correct: gym').click();
  await card.getByLabel('Title').fill('Swimming');
  await card.getByLabel('Ends').fill('07:30');
  expect(await seriousViolations(page)).toEqual([]);
  await buttonOf(page, 'Correct it').click();

  await buttonOf(page, 'Correct: Swimming').waitFor();
  expect((await student.ok('GET', '/calendar/events')).events).toMatchObject([
    {
      title: 'Swimming',
      end: expect.stringContaining('T07:30'),
      rrule: 'FREQ=WEEKLY;BYDAY=MO,WE,FR',
    },
  ]);

  await buttonOf(page, 'Take this back').click();
  await page.getByRole('log').getByText('Undone in your calendar').last().waitFor();
  expect((await student.ok('GET', '/calendar/events')).events).toEqual([]);
});

it('opens the filled-in form when something is missing, and plans what is added', async () => {
  await say(page, 'art essay due in 9 days');
  await card.getByLabel('Minutes of work').fill('180');
  expect(await card.getByLabel('Title').inputValue()).toBe('art essay');
  await card.getByRole('button', { name: 'Add' }).click();

  await card.getByText(/Assignment · .* 23:59 · 3\sh/).waitFor();
  await page.getByRole('log').getByText('Added "art essay"').first().waitFor();
});
