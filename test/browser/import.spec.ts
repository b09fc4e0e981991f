import {
  screenshot,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';
import { buttonOf } from './support/calendar';

const browser = useBrowser();

async function pasting(text) {
  const student = await product.signUp();
  await student.ok('PUT', '/term', { time_zone: 'Europe/London', has_sections: false });
  const page = await browser.open(student, 'start');
  await page.getByLabel('Or paste it').fill(text);
  await buttonOf(page, 'Preview').click();
  const saved = async () => {
    await buttonOf(page, 'Looks right').click();
    await page.getByText('When do you like to study').waitFor();
    const { courses } = await student.ok('GET', '/course/list');
    return courses.map(
      ({ course_name, lessons }) => `${course_name} ${lessons[0].start_time} ×${lessons.length}`,
    );
  };
  return { page, saved };
}

it('marks a doubtful lesson, and saves the week as the student has corrected it', async () => {
  const { page, saved } = await pasting(
    [
      'Course,Day,Time,Room,Wochen',
      'Optics,Mon,9:00-10:30,B12,3-8',
      'Ethics,Mon,10:00-11:00,B14,',
      'Pottery,Wed,13:30-16:00,K7,',
    ].join('\n'),
  );
  await page.getByRole('button', { name: /Worth checking ?Optics/ }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await screenshot(page, 'import-preview');

  await buttonOf(page, 'Check it').click();
  await page.getByLabel('In weeks').fill('3-8');
  await screenshot(page, 'import-lesson');
  await buttonOf(page, 'Use this').click();
  await page.getByRole('button', { name: /^Ethics/ }).click();
  await buttonOf(page, 'Leave it out').click();
  await page.getByText('These overlap').waitFor({ state: 'detached' });
  await page.getByLabel('Weeks', { exact: true }).fill('12');
  expect(await saved()).toEqual(['Optics 09:00 ×6', 'Pottery 13:30 ×12']);
});

it('reads an unknown table once the student has named its columns', async () => {
  const { page, saved } = await pasting('Fach;Tag;Zeit\nOptik;Montag;9:15-10:45');
  for (const [index, column] of ['name', 'day', 'time'].entries()) {
    await page.getByLabel(`Column ${index + 1}`).selectOption(column);
  }
  expect(await seriousViolations(page)).toEqual([]);
  await screenshot(page, 'import-columns');
  await buttonOf(page, 'Read it like this').click();
  expect(await saved()).toEqual(['Optik 09:15 ×20']);
});
