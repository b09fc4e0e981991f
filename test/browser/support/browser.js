// Drives the built web app in a real Chromium.
/* global beforeAll, afterEach, afterAll */
const { existsSync, mkdirSync } = require('node:fs');
const { join } = require('node:path');
const axe = require('axe-core');
const { chromium } = require('playwright-core');
const { Student } = require('../../support/student');

const DESKTOP = { viewport: { width: 1440, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const WAIT_MS = 30_000;
const INSTALLED = ['/usr/bin/chromium', '/usr/bin/chromium-browser', '/usr/bin/google-chrome'];

/** Each profile is a window, whose address bar would take as much CPU as the app does. */
const WINDOW_FEATURES = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  'SpareRendererForSitePerProcess',
];
/** Our list takes the place of Playwright's own, of which these matter here. */
const PLAYWRIGHT_FEATURES = [
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

const sharedProduct = {
  origin: process.env.SHARED_ORIGIN,
  signUp: () => new Student(sharedProduct.origin).signUp(),
};

/** Runs in the page. Stores a session where the app looks for one. */
function storeTokens(tokens) {
  const opening = indexedDB.open('termwise', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore('session');
  return new Promise((resolve) => {
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('session', 'readwrite');
      transaction.objectStore('session').put(tokens, 'tokens');
      transaction.oncomplete = resolve;
    };
  });
}

class Browser {
  faults = [];

  /** Uses `CHROMIUM_PATH`, else the system's Chromium, else Playwright's own. */
  async start({ origin }) {
    this.origin = origin;
    this.chrome = await chromium.launch({
      executablePath: process.env.CHROMIUM_PATH ?? INSTALLED.find(existsSync),
      args: [`--disable-features=${[...WINDOW_FEATURES, ...PLAYWRIGHT_FEATURES].join()}`],
    });
    return this;
  }

  /** A page in a new profile, signed in as `student` if one is given. */
  async open(student, path = '', { phone = false, ...options } = {}) {
    const context = await this.chrome.newContext({
      ...(phone ? PHONE : DESKTOP),
      baseURL: this.origin,
      locale: 'en-GB',
      timezoneId: 'Asia/Shanghai',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(WAIT_MS);
    this.watch(context, options.baseURL ?? this.origin);

    const page = await context.newPage();
    if (student) {
      await page.goto('/theme.js');
      await page.evaluate(storeTokens, student.tokens);
    }
    await page.goto(`/#/${path}`);
    return page;
  }

  watch(context, origin) {
    context.on('weberror', (event) => this.faults.push(event.error().stack));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) this.faults.push(message.text());
    });
    context.on('request', (request) => {
      const isOutside = new URL(request.url()).origin !== origin;
      if (isOutside) this.faults.push(`A request went to ${request.url()}`);
    });
  }

  /** Fails on an uncaught error, a breach of the policy or an outside request. */
  async closePages() {
    await Promise.all(this.chrome.contexts().map((context) => context.close()));
    const faults = this.faults.splice(0);
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }

  stop() {
    return this.chrome?.close();
  }
}

/** A browser for one file's tests. `start` may give it a product of its own, which it stops. */
function useBrowser(start = () => sharedProduct) {
  const browser = new Browser();
  let product;
  beforeAll(async () => {
    product = await start();
    await browser.start(product);
  });
  afterEach(() => browser.closePages());
  afterAll(() => Promise.all([browser.stop(), product?.stop?.()]));
  return browser;
}

/** What axe rates serious or critical on the page as it stands. */
async function seriousViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** Lets the next request to a route reach the server, and drops its reply. */
function cutOffReply(page, path) {
  const cutOff = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return page.route(`**/api/v1${path}*`, cutOff, { times: 1 });
}

const HOLD_MS = 500;
const TOUCH_STEPS = 4;

/** Holds a finger on one point of a phone's screen, and then draws it to another. */
async function touchDrag(page, from, to, { holdMs = HOLD_MS } = {}) {
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', from);
  await page.waitForTimeout(holdMs);
  for (let step = 1; step <= TOUCH_STEPS; step++) {
    const along = (axis) => from[axis] + ((to[axis] - from[axis]) * step) / TOUCH_STEPS;
    await touch('touchMove', { x: along('x'), y: along('y') });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await touch('touchEnd');
}

/** Saves a picture if `SCREENSHOTS` names a folder. */
async function screenshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: join(folder, `${name}.png`) });
}

module.exports = {
  Browser,
  cutOffReply,
  screenshot,
  seriousViolations,
  sharedProduct,
  touchDrag,
  useBrowser,
};
