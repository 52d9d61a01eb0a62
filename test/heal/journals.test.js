import assert from 'node:assert/strict';
import { cases } from '../support/cases.js';
import { ACCEPT, button, failed, healed, recorded, replayed, SEES_DONE } from '../support/rounds.js';

const steps = ['Click Pay', 'Click Book', SEES_DONE];
const app = (book = 'Book', pay = 'Pay') => ({
  page: `<p>${button(pay, 'pay', '', 'id="pay"')}</p><h2>Trip</h2>${button(book, 'book', '', 'id="book"')}`,
  sent: ['pay', 'book'],
});
const STRICT = { flags: ['--strict-cache'], isPatient: true };
const STALE = 'The recording is stale. Correct the steps (rote fix does that), or run once without strict mode.';
const BOOK_NOW = 'renamed: button "Book" > button "Book now"';
const LINE_4 = 'Line 4: button "Book" is now button "Book now". Correct the step to: Click "Book now"';
const stale = (more) =>
  failed(app('Book now'), `${STALE}\n${LINE_4}`, { ...STRICT, cache: 'stale', at: 2, heals: [BOOK_NOW], ...more });
const EDITED = 'its signature does not match: it was edited, or signed with another key';
const forge = (text) => text.replaceAll('"Done"', '"Trip"');
const LONGER = [...steps, 'Verify the page shows "Trip"'];

cases('strict mode', {
  'a stale test stays red until one run that is not strict': {
    steps,
    rounds: [
      recorded(app(), STRICT),
      stale(),
      stale(),
      healed(app('Book now'), [BOOK_NOW]),
      replayed(app('Book now'), STRICT),
    ],
  },
  'the corrected line makes it green': {
    steps,
    rounds: [
      recorded(app()),
      stale(),
      recorded(app('Book now'), { ...STRICT, steps: steps.with(1, 'Click "Book now"') }),
    ],
  },
  'an edit elsewhere in the test does not': { steps, rounds: [recorded(app()), stale({ steps: LONGER })] },
  'every stale step is reported with its fix': {
    steps,
    rounds: [
      recorded(app()),
      stale({
        ...app('Book now', 'Pay fare'),
        message: `${STALE}\nLine 3: button "Pay" is now button "Pay fare". Correct the step to: Click "Pay fare"\n${LINE_4}`,
        at: 1,
        heals: ['renamed: button "Pay" > button "Pay fare"', BOOK_NOW],
      }),
    ],
  },
  'a journal that does not verify fails the test': {
    steps,
    rounds: [
      recorded(app()),
      failed(app(), `The journal was rejected, because ${EDITED}. Run once without strict mode to record it again.`, {
        ...STRICT,
        tamper: forge,
      }),
    ],
  },
});

cases('journals', {
  'an edited test keeps its unchanged steps': {
    steps,
    rounds: [
      recorded(app(), { miss_reason: 'new test', sources: ['words', 'words', 'words'] }),
      recorded(app(), {
        steps: LONGER,
        miss_reason: 'edited step',
        sources: ['journal', 'journal', 'journal', 'words'],
      }),
    ],
  },
  'an edit does not excuse a write that has vanished': {
    steps,
    rounds: [
      recorded(app()),
      failed(
        { page: app().page.replace("post('book','')", 'Promise.resolve()'), sent: ['pay'] },
        `Expected the app to send POST /api/book, as it did when recorded. It sent nothing. ${ACCEPT}`,
        { steps: LONGER, at: 2 },
      ),
    ],
  },
  'front matter and spacing leave the hash alone, and the viewport does not': {
    steps,
    rounds: [
      recorded(app()),
      replayed(app(), { front: 'tags: smoke', steps: steps.with(0, 'Click   Pay') }),
      recorded(app(), { front: 'viewport: 400x700' }),
    ],
  },
  'a forged journal is a miss with its reason, and is replaced': {
    steps,
    rounds: [
      recorded(app()),
      recorded(app(), {
        tamper: forge,
        miss_reason: `signature rejected: ${EDITED}`,
        sources: ['words', 'words', 'words'],
      }),
      replayed(app()),
    ],
  },
  'a journal that is cut short is a miss': {
    steps,
    rounds: [
      recorded(app()),
      recorded(app(), {
        tamper: (text) => text.slice(0, -40),
        miss_reason: 'signature rejected: it is cut short or damaged',
      }),
    ],
  },
  'with no cache, nothing is kept': {
    steps,
    rounds: [
      recorded(app(), { flags: ['--no-cache'], cache: 'off', also: ({ journals }) => assert.deepEqual(journals, []) }),
    ],
  },
  'effects keep no page text, query value or body': {
    steps: ['Click Pay'],
    rounds: [
      recorded({
        page: `<button onclick="post('pay?card=mastercard','iban=NO9386').then(()=>show('Thanks Solveig'))">Pay</button>`,
        sent: ['pay iban=NO9386'],
        also({ journals: [journal] }) {
          assert.match(journal, /POST \/api\/pay/);
          assert.doesNotMatch(journal, /mastercard|NO9386|Solveig/i);
        },
      }),
    ],
  },
});
