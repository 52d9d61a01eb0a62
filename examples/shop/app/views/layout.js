import { summarise } from '../cart.js';
import { html } from './html.js';

export function layout({ session, query }, { title, content }) {
  return String(html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Kiln</title>
  <link rel="icon" href="/icon.svg">
  <link rel="stylesheet" href="/shop.css">
  <script src="/shop.js" type="module"></script>
</head>
<body>
  <header>
    <a class="brand" href="/"><img src="/icon.svg" alt="" width="28" height="28">Kiln</a>
    <nav aria-label="Main"><a href="/products">Products</a></nav>
    <form role="search" action="/products">
      <input type="search" name="q" value="${query.q}" aria-label="Search products" placeholder="Search products">
      <button class="quiet">Search</button>
    </form>
    <a href="/cart">Cart <span class="badge" id="cart-count">${summarise(session.cart).count}</span></a>
    ${session.username ? accountMenu(session.username) : html`<a href="/login">Log in</a>`}
  </header>
  <main>${content}</main>
  <footer>Kiln is an example shop. Nothing is sold and nothing is sent.</footer>
  <div id="toast" role="status"></div>
</body>
</html>`);
}

function accountMenu(username) {
  return html`<nav class="account" aria-label="Account menu">
    <button class="quiet" popovertarget="account-links">${username}</button>
    <div id="account-links" popover>
      <a href="/dashboard">Dashboard</a>
      <a href="/orders">Orders</a>
      <form method="post" action="/logout"><button>Log out</button></form>
    </div>
  </nav>`;
}

export function problemList(problems = []) {
  return problems.length > 0 && html`<div role="alert">${problems.map((problem) => html`<p>${problem}</p>`)}</div>`;
}

export function emptyState(message) {
  return html`<div class="panel empty"><p>${message}</p><a class="button" href="/products">Browse the shelves</a></div>`;
}

export function notFoundView() {
  return { status: 404, title: 'Not found', content: html`<h1>Not found</h1>${emptyState('There is no such page.')}` };
}
