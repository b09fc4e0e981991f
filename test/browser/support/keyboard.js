const MAX_STOPS = 300;

/** Runs in the page. Notes each element that gets the focus, and whether that can be seen. */
function watchFocus() {
  window.focusShown = new Map();
  const isOutlined = (element) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    return outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2 && width > 2 && height > 2;
  };
  // A hidden checkbox shows its focus on its label.
  document.body.onkeyup = ({ target }) =>
    window.focusShown.set(target, [target, target.parentElement].some(isOutlined));
  document.body.tabIndex = -1;
  document.body.focus();
  document.body.removeAttribute('tabindex');
}

/** Runs in the page. */
function focusFaults() {
  const scope = document.querySelector('dialog[open]') ?? document;
  const controls = [...scope.querySelectorAll('a[href], button, input, select, textarea, summary')];
  // Arrow keys reach the other radio buttons of a group.
  const needsStop = (one) =>
    one.checkVisibility({ visibilityProperty: true }) &&
    !one.matches(':disabled, [type=radio]:not(:checked)');
  const unreached = controls.filter((one) => needsStop(one) && !window.focusShown.has(one));
  const unseen = [...window.focusShown].filter(([, isShown]) => !isShown);
  return [
    ...unreached.map(({ outerHTML }) => `Tab does not reach ${outerHTML.slice(0, 200)}`),
    ...unseen.map(([{ outerHTML }]) => `The focus does not show on ${outerHTML.slice(0, 200)}`),
  ];
}

/** Presses Tab until the focus leaves the page, and names each control that it served badly. */
async function tabThrough(page) {
  await page.evaluate(watchFocus);
  for (let stops = 0; stops < MAX_STOPS; stops++) {
    await page.keyboard.press('Tab');
    if (await page.evaluate(() => document.activeElement === document.body)) {
      await page.evaluate(() => window.focusShown.delete(document.body));
      return page.evaluate(focusFaults);
    }
  }
  return ['The focus never leaves the page.'];
}

module.exports = { tabThrough };
