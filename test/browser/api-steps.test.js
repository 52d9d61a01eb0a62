import assert from 'node:assert/strict';
import { cases } from '../support/cases.js';
import { button, erred, failed, recorded, repeats, replayed } from '../support/rounds.js';

const cookie = (value, body = '<h1>Port</h1>') => ({ headers: { 'set-cookie': `${value}; Path=/; HttpOnly` }, body });
const whoami = ({ headers }) => `<h1>Cookie ${headers.cookie ?? 'none'}</h1>`;
const creating = (status, id) => ({
  page: '<h1>Port</h1>',
  pages: { 'POST /api/boats': { status, json: { boats: [{ id }] } }, [`/boats/${id}`]: '<h1>Tern</h1>' },
  sent: ['boats {"name": "Tern"}'],
});
const CREATES = 'POST /api/boats with body {"name": "Tern"}';

cases('API steps', {
  'a response is checked, and a value from it is used': {
    steps: [
      CREATES,
      "Expect status 201, store $.boats.0.id as 'id'",
      'Open /boats/{{id}}',
      'Verify the page shows "Tern"',
    ],
    rounds: [
      recorded(creating(201, 7), { final_state: { id: '7' } }),
      replayed(creating(201, 8), { final_state: { id: '8' } }),
      failed(creating(200, 9), 'Expected status 201. Found 200.', { at: 2 }),
      failed(creating(201), 'Expected the response to have $.boats.0.id. It does not.', { at: 2 }),
    ],
  },
  'a 500 fails with no check': {
    steps: [CREATES],
    rounds: [
      failed(
        creating(500),
        'POST http://127.0.0.1:PORT/api/boats answered 500. If the test expects that, add "allow-status: 500" to its front matter.',
      ),
    ],
  },
  'cookies are shared with the browser both ways': {
    steps: ['GET /api/me', 'Verify the response contains "page=1"', 'Open /me', 'Verify the page shows "api=2"'],
    rounds: repeats({
      page: cookie('page=1'),
      pages: { '/api/me': (request) => cookie('api=2', whoami(request)), '/me': whoami },
    }),
  },
});

const uniques = [];

cases('a test has its own data and files', {
  '{{unique}} is one value within a run and another in the next': {
    steps: [
      'Type "boat-{{unique}}" into Vessel',
      'Click Add',
      'Click "boat-{{unique}}"',
      'Verify the page shows "Chose boat-{{unique}}"',
    ],
    page: `<input id="v" aria-label="Vessel"><button onclick="post('add',v.value).then(()=>b.textContent=v.value)">Add</button>
      <ul><li><button>boat-old</button><li><button id="b" onclick="show('Chose '+this.textContent)"></button></ul>`,
    sent: null,
    rounds: repeats({
      also({ site }) {
        const { body } = site.requests.find(({ method }) => method === 'POST');
        assert.match(body, /^boat-[a-z0-9]{10}$/);
        assert.ok(!uniques.includes(body));
        uniques.push(body);
      },
    }),
  },
  'a file outside the workspace is not uploaded': {
    steps: ['Upload "../../home/private.txt" to the Papers field'],
    files: { '../../home/private.txt': 'not for the app' },
    rounds: [
      erred(
        `<label>Papers <input type="file" onchange="post('papers')"></label>${button('Send', 'send')}`,
        /^\S+\/home\/private\.txt leads outside the workspace, \S+\/project\.$/,
      ),
    ],
  },
});
