import {
  screenshot,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';
import { dateOf, studentWithPlan } from './support/calendar';
import { tabThrough } from './support/keyboard';

const browser = useBrowser();
let student;

beforeAll(async () => {
  ({ student } = await studentWithPlan(product));
  const deadline_at = `${dateOf('Wed')}T17:00:00+08:00`;
  await student.ok('POST', '/task/create', { title: 'Fees', priority_group: 1, deadline_at });
});

/** Runs in the page. What reacts to a pointer, by its cursor, and holds nothing that Tab reaches. */
function pointerOnly() {
  const takesKeys = (element) => element.tabIndex >= 0 || element.disabled;
  const isHand = (element) => element && getComputedStyle(element).cursor === 'pointer';
  return [...document.querySelectorAll('body *')]
    .filter(
      (element) => element.checkVisibility() && isHand(element) && !isHand(element.parentElement),
    )
    .filter((element) => ![element, ...element.querySelectorAll('*')].some(takesKeys))
    .map(({ outerHTML }) => outerHTML);
}

/** Runs in the page. */
function scrollingSideways() {
  return [document.documentElement, ...document.querySelectorAll('.page')]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
    .map(({ className, tagName }) => className || tagName);
}

const linksIn = (scope) => scope.evaluateAll((links) => links.map(({ hash }) => hash));

it.each([
  ['desktop-en-light', {}],
  ['phone-zh-dark', { phone: true, locale: 'zh-CN', colorScheme: 'dark' }],
])(
  'has every page within reach of keys and axe, and within the width: %s',
  async (look, options) => {
    const page = await browser.open(student, 'settings', options);
    await page.locator('a[href^="#/settings/"]').first().waitFor();
    const pages = await linksIn(page.locator('.navigation a, nav a[href^="#/settings/"]'));
    expect(pages.length).toBeGreaterThan(12);

    const found = [];
    for (const hash of [...pages.filter((one) => one !== '#/settings'), '#/start']) {
      await page.goto(`/${hash}`);
      await page.waitForFunction(
        (wanted) =>
          !document.querySelector('.loading') &&
          document.querySelector(`[aria-current][href="${wanted}"], .start`),
        hash,
      );
      const faults = [
        await seriousViolations(page),
        await page.evaluate(pointerOnly),
        options.phone ? [] : await tabThrough(page),
        await page.evaluate(scrollingSideways),
      ];
      found.push(...faults.flat().map((fault) => `${hash}: ${fault}`));
      await screenshot(page, `${look}${hash.slice(1).replaceAll('/', '-')}`);
    }
    expect(found).toEqual([]);
  },
);
