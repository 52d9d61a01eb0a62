import { setTimeout as sleep } from 'node:timers/promises';
import { cases } from '../support/cases.js';
import {
  ACCEPT,
  button,
  failed,
  healed,
  recorded,
  regresses,
  repeats,
  replayed,
  SEES_DONE,
} from '../support/rounds.js';

const steps = ['Click Moor', SEES_DONE];
const AT_THE_CLICK = { at: 1 };
const MOORS = { page: button('Moor', 'moor'), sent: ['moor'] };
const answering = (reply) => ({ ...MOORS, pages: { 'POST /api/moor': reply } });
const running = (script, sent) => ({ page: `<button onclick="${script};show('Done')">Moor</button>`, sent });
const broke = (route, status) =>
  `${route} answered ${status}. If the test expects that, add "allow-status: ${status}" to its front matter.`;
const vanished = (route, found = 'It sent nothing.') =>
  `Expected the app to send ${route}, as it did when recorded. ${found} ${ACCEPT}`;
const refused = (route) => `${route} was refused. It succeeded when recorded. ${ACCEPT}`;

function graphql(query, json = { data: {} }) {
  const body = JSON.stringify({ query });
  return {
    ...running(`post('graphql',JSON.stringify({query:'${query}'}))`, [`graphql ${body}`]),
    pages: { 'POST /api/graphql': { json } },
  };
}
const MUTATES = graphql('mutation { moorBoat { id } }');
const serverAction = (id) => running(`fetch('/',{method:'POST',headers:{'next-action':'${id}'}})`, ['/']);

cases('a write is held to its recording, whatever the page says', {
  'a 500 fails the step, recorded or not': {
    steps,
    rounds: [
      failed(answering({ status: 500, json: {} }), broke('POST /api/moor', 500), AT_THE_CLICK),
      ...regresses(MOORS, answering({ status: 500, json: {} }), broke('POST /api/moor', 500), AT_THE_CLICK),
    ],
  },
  'a late 500 behind an optimistic page fails the step': {
    steps,
    rounds: regresses(
      running("post('moor')", ['moor']),
      {
        ...running("post('moor')", ['moor']),
        pages: { 'POST /api/moor': () => sleep(900, { status: 502, json: {} }) },
      },
      broke('POST /api/moor', 502),
      AT_THE_CLICK,
    ),
  },
  'a page that answers 500 fails the step': {
    steps: ['Click Log', 'Verify the page shows "Entries"'],
    rounds: [
      failed(
        { page: '<a href="/log">Log</a>', pages: { '/log': { status: 500, body: 'Entries' } } },
        broke('GET /log', 500),
        AT_THE_CLICK,
      ),
    ],
  },
  'allow-status allows that status and no other': {
    front: 'allow-status: 503',
    steps,
    rounds: [
      ...repeats(answering({ status: 503, json: {} })),
      failed(answering({ status: 500, json: {} }), broke('POST /api/moor', 500), AT_THE_CLICK),
    ],
  },
  'a write that vanishes fails, until the test is recorded again': {
    steps,
    rounds: [
      ...regresses(MOORS, running(''), vanished('POST /api/moor'), AT_THE_CLICK),
      recorded(running(''), { flags: ['--refresh-cache'], miss_reason: 'refresh asked for' }),
      replayed(running('')),
    ],
  },
  'one of two writes vanishes': {
    steps,
    rounds: regresses(
      running("post('moor').then(()=>post('bill'))", ['moor', 'bill']),
      MOORS,
      vanished('POST /api/bill'),
      AT_THE_CLICK,
    ),
  },
  'a debounced save vanishes': {
    steps: ['Type "7" into Notes'],
    rounds: regresses(
      {
        page: `<input aria-label="Notes" oninput="clearTimeout(this.t);this.t=setTimeout(()=>post('note',this.value),500)">`,
        sent: ['note 7'],
      },
      '<input aria-label="Notes">',
      vanished('POST /api/note'),
    ),
  },
  'a write that is newly refused fails': {
    steps,
    rounds: regresses(MOORS, answering({ status: 422, json: {} }), refused('POST /api/moor'), AT_THE_CLICK),
  },
  'a write that was refused when recorded may be refused again': {
    steps,
    rounds: repeats(answering({ status: 401, json: {} })),
  },
  'a form that is posted by the browser': {
    steps,
    rounds: regresses(
      ...['post', 'get'].map((method) => ({
        page: `<form method="${method}" action="/moor"><button>Moor</button></form>`,
        pages: { '/moor': { status: 303, headers: { location: '/done' }, body: '' }, '/done': 'Done' },
        sent: method === 'post' ? ['/moor'] : [],
      })),
      vanished('POST /moor'),
      AT_THE_CLICK,
    ),
  },
  'ids in a route may change': {
    steps,
    rounds: repeats(...['boats/17/moor', 'boats/90412/moor'].map((route) => running(`post('${route}')`, [route]))),
  },
  'a moved route is a heal, and moving it back is a hit': {
    steps,
    rounds: [
      recorded(MOORS),
      healed(running("post('v2/moor')", ['v2/moor']), ['moved: POST /api/moor > POST /api/v2/moor']),
      replayed(running("post('v2/moor')", ['v2/moor'])),
      replayed(MOORS),
    ],
  },
  'another deed is no moved route': {
    steps,
    rounds: regresses(
      MOORS,
      running("post('sink')", ['sink']),
      vanished('POST /api/moor', 'It sent POST /api/sink instead.'),
      AT_THE_CLICK,
    ),
  },
  'GraphQL errors fail a mutation': {
    steps,
    rounds: regresses(
      MUTATES,
      graphql('mutation { moorBoat { id } }', { errors: [{ message: 'Full' }] }),
      refused('POST /api/graphql#moorBoat'),
      AT_THE_CLICK,
    ),
  },
  'a GraphQL query does not stand in for a mutation': {
    steps,
    rounds: regresses(MUTATES, graphql('query { boats { id } }'), vanished('POST /api/graphql#moorBoat'), AT_THE_CLICK),
  },
  'a server action that a build has given a new id is a heal': {
    steps,
    rounds: [
      recorded(serverAction('aa11')),
      healed(serverAction('bb22'), ['moved: POST /#action-aa11 > POST /#action-bb22']),
    ],
  },
});

const BROKEN = { status: 500, json: {} };
const noisy = (script, pages) => ({ ...running(script), sent: null, pages });

cases('other traffic is no write', {
  'a GraphQL query may vanish': { steps, rounds: repeats(graphql('query Boats { boats { id } }'), running('')) },
  'a read may vanish': {
    steps,
    rounds: repeats({ ...running("fetch('/berths')"), pages: { '/berths': { json: [] } } }, running('')),
  },
  'a beacon may fail and vanish': {
    steps,
    rounds: repeats(noisy("navigator.sendBeacon('/api/seen')", { '/api/seen': BROKEN }), running('')),
  },
  'telemetry may fail and vanish': {
    steps,
    rounds: repeats(noisy("post('analytics')", { '/api/analytics': BROKEN }), running('')),
  },
  'what ignore-requests lists may fail and vanish': {
    steps,
    flags: ['--ignore-requests', '/api/*/audit'],
    rounds: repeats(noisy("post('port/audit')", { '/api/port/audit': BROKEN }), running('')),
  },
  'a poll by POST may vanish': {
    steps,
    rounds: repeats({ page: `${MOORS.page}<script>setInterval(()=>post('presence'),120)</script>`, sent: null }, MOORS),
  },
  'a request that never ends holds nothing up': {
    steps,
    rounds: repeats({ ...running("post('moor');fetch('/updates')", ['moor']), pages: { '/updates': () => undefined } }),
  },
});
