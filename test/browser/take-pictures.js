// Takes the pictures in docs/images anew: `npm run build && node test/browser/take-pictures.js`.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { startProductAt } = require('../support/product-in-time');
const { Browser } = require('./support/browser');
const { buttonOf, say } = require('./support/calendar');

const FOLDER = join(__dirname, '../../docs/images');
const SATURDAY = '2027-02-27T10:00:00+08:00';
const WEDNESDAY = '2027-03-03T09:40:00+08:00';
const WEBP_QUALITY = 80;
const TIMETABLE = `Course,Day,Time,Room
Organic Chemistry,Mon Wed Fri,9:05am-9:55am,Baker 200
Microeconomics,Tue Thu,10:10am-11:25am,Statler 185
Chemistry Lab,Tue,1:25pm-3:25pm,Olin 128
Short Stories,Mon Wed,11:15am-12:30pm,Smith 156`;

async function openAt(time, browser, ...opening) {
  const page = await browser.open(...opening);
  await page.clock.install({ time });
  await page.reload();
  return page;
}

/** Playwright writes no WebP, which is a fifth the size. */
async function save(page, name, part) {
  const devtools = await page.context().newCDPSession(page);
  const box = (await part?.boundingBox()) ?? { x: 0, y: 0, ...page.viewportSize() };
  const { data } = await devtools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: WEBP_QUALITY,
    clip: { ...box, scale: 1.5 },
  });
  writeFileSync(join(FOLDER, `${name}.webp`), data, 'base64');
}

async function takePreview(product, browser) {
  const student = await product.signUp();
  await student.ok('PUT', '/term', { has_sections: false, start_date: '2027-03-01', weeks: 15 });
  const page = await openAt(SATURDAY, browser, student, 'start', {
    viewport: { width: 1100, height: 1100 },
  });
  await page.getByLabel('Or paste it').fill(TIMETABLE);
  await buttonOf(page, 'Preview').click();
  await save(page, 'preview', page.locator('.card:has(.preview-week)'));
}

async function takeWeek(student, browser) {
  const window = { viewport: { width: 1440, height: 840 }, deviceScaleFactor: 1.5 };
  const page = await openAt(SATURDAY, browser, student, 'start', window);
  await buttonOf(page, 'Try a sample term').click();
  await page.locator('.block.item').first().waitFor();

  const evening = { start: '2027-03-02T19:00', end: '2027-03-02T20:40' };
  await student.ok('POST', '/calendar/events', {
    title: 'Choir',
    location: 'Main hall',
    ...evening,
  });
  await student.ok('POST', '/rules', { rules: [{ kind: 'avoid', sections: [11, 12] }] });
  await say(page, 'Move my weekend tasks to weekdays of the same week');
  await buttonOf(page, 'Answer again').waitFor();
  await page.getByText('Choir').waitFor();
  await page.getByRole('heading', { level: 1 }).click();
  await page.screenshot({ path: join(FOLDER, 'week.png') });
  await buttonOf(page.getByRole('region', { name: 'Draft' }), 'Save').click();
  await page.getByText(/^Saved \d/).waitFor();
}

async function takeGoals(student, browser) {
  const page = await openAt(SATURDAY, browser, student, 'term');
  await buttonOf(page, 'Sittings of “Essay”').click();
  await page.locator('.item-chip').first().waitFor();
  await page.locator('.goal .badge.good').first().waitFor();
  await save(page, 'goals', page.locator('.card').first());
}

async function takeToday(student, browser) {
  const page = await openAt(WEDNESDAY, browser, student, 'today', { phone: true });
  await page.getByText('Did you do these?').waitFor();
  await save(page, 'today');
}

async function takePictures(product, browser) {
  await takePreview(product, browser);
  const student = await product.signUp();
  await takeWeek(student, browser);
  await takeGoals(student, browser);
  await product.setClock(WEDNESDAY, student);
  await takeToday(student, browser);
}

async function main() {
  const product = await startProductAt(SATURDAY);
  const browser = await new Browser().start(product);
  await takePictures(product, browser).finally(() => Promise.all([browser.stop(), product.stop()]));
}

void main();
