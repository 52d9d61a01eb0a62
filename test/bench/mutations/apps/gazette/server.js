// A server-rendered newspaper that reports every view and click: by beacon, by fetch and on a timer.
import { createServer } from 'node:http';

const STORIES = ['Bridge repairs begin', 'Ferry times change', 'Library opens late'];

const SCRIPT = `
  const report = (kind) => JSON.stringify({ kind, at: Date.now() });
  navigator.sendBeacon('/b', report('view'));
  addEventListener('pagehide', () => navigator.sendBeacon('/b', report('leave')));
  setInterval(() => navigator.sendBeacon('/b', report('stay')), 700);
  addEventListener('click', ({ target }) => {
    fetch('/analytics/events', { method: 'POST', body: report('click'), keepalive: true });
    const { story, unfolds } = target.closest('button')?.dataset ?? {};
    if (unfolds) document.getElementById(unfolds).hidden = false;
    if (story) {
      fetch('/bookmarks/' + story, { method: 'POST' })
        .then((response) => response.text())
        .then((text) => document.querySelector('[role=status]').append(text));
    }
  });`;

const teaser = (title, index) => `<li><h2>${title}</h2><p>From our own correspondent.</p>
  <div><a href="/stories/${index}">Read more</a> <button data-story="${index}">Bookmark</button></div></li>`;

const PAGES = {
  'GET /': () => `<h1>Today</h1><ul>${STORIES.map(teaser).join('')}</ul>
    <aside><h2>Weather</h2><div><button data-unfolds="forecast">Show forecast</button>
    <button data-unfolds="tides">Tide table</button></div>
    <p id="forecast" hidden>Rain by evening</p><p id="tides" hidden>High water at noon</p></aside>`,
  'GET /stories/:id': (id) => `<h1>${STORIES[id]}</h1><form method="post">
    <p><label for="author">Your name</label> <input id="author" name="author"></p>
    <p><label for="body">Comment</label> <textarea id="body" name="body"></textarea></p>
    <p><input type="submit" value="Post comment"> <button formaction="/reports">Report this story</button></p></form>`,
  'POST /stories/:id': (id) => `<h1>Thanks for your comment on ${STORIES[id]}</h1>`,
  'GET /newsletter': () => `<h1>The morning letter</h1><form method="post">
    <p><label>Email <input type="email" name="email"></label></p>
    <p><label><input type="checkbox" name="terms"> I accept the terms</label></p>
    <p><button>Subscribe</button> <button formaction="/unsubscribe">Unsubscribe</button></p></form>`,
  'POST /newsletter': () => '<h1>Check your inbox</h1>',
};

const layout = (content) => `<!doctype html><meta charset="utf-8"><title>Gazette</title>
  <header><nav><a href="/">Front page</a> <a href="/newsletter">Newsletter</a> <a href="/about">About</a></nav></header>
  <main>${content}</main><p role="status"></p><script>${SCRIPT}</script>`;

createServer(({ method, url }, response) => {
  const id = /\d+/.exec(url)?.[0];
  const page = PAGES[`${method} ${url.replace(/\d+/, ':id')}`];
  if (url.startsWith('/bookmarks/'))
    response.writeHead(200, { 'content-type': 'text/plain' }).end(`Saved to your reading list: ${STORIES[id]}`);
  else if (page) response.writeHead(200, { 'content-type': 'text/html' }).end(layout(page(id)));
  else response.writeHead(method === 'GET' ? 404 : 204).end();
}).listen(Number(process.env.PORT), '127.0.0.1');
