// What a case expects of one run. `app` is `{ page, pages, sent }`, or just the HTML of its page: see cases.js.
const round = (app, expected) => ({ ...(typeof app === 'string' ? { page: app } : app), ...expected });

export const recorded = (app, more) => round(app, { status: 'passed', cache: 'miss', ...more });
export const replayed = (app, more) => round(app, { status: 'passed', cache: 'hit', ...more });
export const healed = (app, heals, more) => round(app, { status: 'passed', cache: 'healed', heals, ...more });
export const failed = (app, message, more) => round(app, { status: 'failed', message, ...more });
export const erred = (app, message, more) => round(app, { status: 'error', message, ...more });

/** Recorded, then replayed on the same app or on `later`. */
export const repeats = (app, later = app) => [recorded(app), replayed(later)];

/** Recorded, then failed by a change. */
export const regresses = (good, bad, message, more) => [recorded(good), failed(bad, message, more)];

export const ACCEPT = 'If the app is right, record the test again with refresh-cache.';
export const NO_MODEL = 'This step needs a model, and there is no API key.';

/** A button that posts `body` to `/api/ROUTE` and then shows "Done". */
export const button = (label, route, body = '', attributes = '') =>
  `<button ${attributes} onclick="post('${route}','${body}').then(()=>show('Done'))">${label}</button>`;

export const SEES_DONE = 'Verify the page shows "Done"';

/** A menu whose items are on the page only once it is opened. */
export const menuOf = (label, items) =>
  `<button aria-haspopup="menu" onclick="this.after(this.nextElementSibling.content.cloneNode(true))">${label}</button><template><div role="menu">${items}</div></template>`;
