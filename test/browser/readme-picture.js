// Takes docs/images/week.png anew: `npm run build && node test/browser/readme-picture.js`.
const { join } = require('node:path');
const { startProduct } = require('../support/product');
const { startBrowser } = require('./support/browser');
const { buttonOf, dateOf, say } = require('./support/calendar');

const PICTURE = join(__dirname, '../../docs/images/week.png');
const WINDOW = { viewport: { width: 1440, height: 840 }, deviceScaleFactor: 1.5 };

async function takePicture(product, browser) {
  const student = await product.signUp();
  const page = await browser.open(student, 'start', WINDOW);
  await buttonOf(page, 'Try a sample term').click();
  await page.locator('.block.item').first().waitFor();

  const evening = { start: `${dateOf('Tue')}T19:00`, end: `${dateOf('Tue')}T20:40` };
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
  await page.screenshot({ path: PICTURE });
}

async function main() {
  const product = await startProduct();
  const browser = await startBrowser(product);
  await takePicture(product, browser).finally(() => Promise.all([browser.stop(), product.stop()]));
}

void main();
