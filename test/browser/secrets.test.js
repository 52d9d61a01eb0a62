import assert from 'node:assert/strict';
import { cases, PASSWORD } from '../support/cases.js';
import { erred, failed, healed, NO_MODEL, recorded, repeats, replayed } from '../support/rounds.js';

const LOG_IN = 'Log in as {{username}} with password {{password}}';
const FIELDS =
  '<label>Username <input id="u" name="u"></label><label>Password <input id="p" name="p" type="password"></label>';
const login = (then, label = 'Sign in') =>
  `<form onsubmit="event.preventDefault();${then}">${FIELDS}<button>${label}</button></form>`;
const SENDS = "post('login',u.value+' '+p.value)";
const sent = [`login imke ${PASSWORD}`];

/** Pieces of the password that survive quoting, URL encoding and changes of case, and its start in base64 and hex. */
const TRACES = `plum|qx7|tart\\b|${['base64', 'hex'].map((form) => Buffer.from(PASSWORD.slice(0, 6)).toString(form)).join('|')}`;

function also({ run, result, journals }) {
  const written = [JSON.stringify(result), run.stderr, ...journals].join('\n');
  assert.equal(written.match(new RegExp(`.{0,40}(${TRACES}).{0,40}`, 'i'))?.[0], undefined);
}

const LEADS_AWAY = {
  page: `<script>location.replace(elsewhere+'/away')</script>`,
  pages: { '/away': login(SENDS).replace('type=', `oninput="post('typed')" type=`) },
};
const REFUSED =
  '{{password}} was not given to http://localhost:PORT, an origin that no step of this test names. If it is yours, add it to secret-origins.';

cases('no form of a secret is in a journal, an event or a log', {
  'that stood beside a control before a step stored it': {
    also: ({ journals }) => assert.doesNotMatch(journals.join(), /fig-and-quince/),
    steps: ['Click Reveal', 'Remember the Token as {{api_token}}'],
    rounds: repeats('<dl><dt>Token</dt><dd><a href="#">fig-and-quince</a></dd></dl><button>Reveal</button>'),
  },
  'after a login': {
    also,
    steps: [LOG_IN, "Verify the dashboard shows 'Welcome back'", 'Verify the account menu shows {{username}}'],
    rounds: repeats({
      page: login(`${SENDS}.then(()=>location='/home')`),
      pages: {
        '/home':
          '<header><button aria-label="Account menu">imke</button></header><main><h1>Dashboard</h1>Welcome back, friend</main>',
      },
      sent,
    }),
  },
  'when the page echoes it': {
    also,
    steps: [LOG_IN, 'Verify the page shows "Hello"'],
    rounds: [
      recorded(login("show('Hello '+p.value)")),
      failed(
        login(
          "console.error(JSON.stringify({p:p.value}),btoa(u.value+':'+p.value));show('No user with '+p.value.toUpperCase())",
        ),
        'Expected the page to show "Hello". Found "Username Password Sign in No user with {{password}}".',
      ),
    ],
  },
  'when a form puts it in the URL': {
    also,
    steps: [LOG_IN, 'Verify the URL contains "/home"'],
    rounds: [
      recorded({ page: `<form action="/home">${FIELDS}<button>Sign in</button></form>`, pages: { '/home': 'Home' } }),
      failed(
        `<form action="/lost">${FIELDS}<button>Sign in</button></form>`,
        'Expected the URL to contain "/home". Found "http://127.0.0.1:PORT/lost?u=imke&p={{password}}".',
      ),
    ],
  },
  'when it is in the path of a write': {
    also,
    steps: [LOG_IN],
    sent: null,
    page: login("post('check/'+encodeURIComponent(p.value))"),
    rounds: [
      ...repeats({}),
      failed(
        { pages: { 'POST *': { status: 500, body: '' } } },
        'POST /api/check/{{password}} answered 500. If the test expects that, add "allow-status: 500" to its front matter.',
      ),
    ],
  },
  'when it names a control, its row and its neighbours': {
    also,
    steps: [LOG_IN, 'Click Copy', 'Verify the page shows "Copied"'],
    rounds: ['Copy', 'Copy it'].map((label, run) => {
      const page = `${login("a.textContent=h.textContent=p.value;a.href='/v/'+p.value;a.id=c.className=p.value")}<section><h2 id="h"></h2>
        <ul><li><a id="a"></a> <button id="c" onclick="show('Copied')">${label}</button><li>Other <button>Show</button></ul></section>`;
      return run === 0
        ? recorded(page)
        : healed(page, [
            'renamed: button "Copy" in the row for "{{password}}" > button "Copy it" in the row for "{{password}}"',
          ]);
    }),
  },
  'when a message cuts the text that holds it': {
    also,
    steps: [LOG_IN, 'Click Proceed'],
    rounds: [
      erred(
        `${login(`b.textContent='Proceed ${'very '.repeat(8)}far '+p.value`)}<button id="b"></button>`,
        `${NO_MODEL} Expected one "Proceed". Found none. The nearest are "Proceed ${'very '.repeat(8)}far …", "Password", "Username", "Sign in".`,
      ),
    ],
  },
  "when a long page's text is cut inside it": {
    also,
    steps: ['Verify the page shows "Hello there"'],
    rounds: [failed(`<p>${'x'.repeat(19_987)}<p>Hello ${PASSWORD}`, /^Expected the page to show "Hello there"/)],
  },
  'when a fingerprint cuts the text that holds it': {
    also,
    steps: [LOG_IN, 'Click Proceed'],
    rounds: repeats(
      `${login("b.textContent='Your new passphrase is now: '+p.value")}<button id="b"></button><button>Proceed</button>`,
    ),
  },
  'when the page gives it and the test stores it': {
    also: ({ result, journals }) => assert.doesNotMatch(JSON.stringify([result, journals]), /zk81/i),
    steps: [
      'Remember the "Access code" as {{api_token}}',
      'Type {{api_token}} into Token',
      'Verify the page shows "Accepted"',
    ],
    rounds: repeats({
      page: `<p>Access code: <b>zk81-mmq4-0042</b></p><input aria-label="Token" oninput="this.value=='zk81-mmq4-0042'&&show('Accepted')">`,
      final_state: { api_token: '{{api_token}}' },
    }),
  },
});

cases('a secret goes only to an origin that the user has named', {
  'a redirect does not name one': { steps: ['Type {{password}} into Password'], rounds: [erred(LEADS_AWAY, REFUSED)] },
  'nor does a frame': {
    steps: ['Type {{password}} into Password'],
    rounds: [
      erred({ ...LEADS_AWAY, page: `<iframe id="f"></iframe><script>f.src=elsewhere+'/away'</script>` }, REFUSED),
    ],
  },
  'a recorded login does not follow a new redirect': {
    steps: [LOG_IN],
    rounds: [
      recorded({ page: login(SENDS), sent }),
      erred(
        LEADS_AWAY,
        'This step was recorded on {{site}}, so its values were not given to http://localhost:PORT. If that origin is yours, add it to secret-origins.',
      ),
    ],
  },
  'secret-origins names one': {
    steps: [LOG_IN],
    flags: ({ url }) => ['--secret-origins', url.replace('127.0.0.1', 'localhost')],
    rounds: repeats({ ...LEADS_AWAY, pages: { '/away': login(SENDS) }, sent }),
  },
  'an API step carries it as valid JSON': {
    also,
    steps: ['POST /api/login with body {"p": "{{password}}"}', 'Expect status 200'],
    rounds: [recorded, replayed].map((round) =>
      round({ page: 'Port', sent: [`login {"p": ${JSON.stringify(PASSWORD)}}`] }),
    ),
  },
});
