import { summarise } from '../cart.js';
import { dollars, PRODUCTS, productById } from '../catalogue.js';
import { html } from './html.js';
import { problemList } from './layout.js';
import { picture } from './pictures.js';
import { productGrid } from './products.js';

export function loginView({ username, problems }) {
  const content = html`<div class="panel login">
    ${picture(productById('harbour-mug'))}
    <form class="fields" method="post">
      <h1>Log in to Kiln</h1>
      ${problemList(problems)}
      <label>Username <input name="username" value="${username}" autocomplete="username" required></label>
      <label>Password <input name="password" type="password" autocomplete="current-password" required></label>
      <button>Log in</button>
    </form>
  </div>`;
  return { title: 'Log in', content };
}

export function dashboardView({ session: { username, cart, orders } }) {
  const spent = orders.reduce((total, order) => total + order.cents, 0);
  const content = html`<section aria-labelledby="dashboard">
      <h1 class="eyebrow" id="dashboard">Dashboard</h1>
      <p class="greeting">Welcome back, ${username}</p>
      <dl class="figures">
        <div class="panel"><dt>Orders placed</dt><dd>${orders.length}</dd></div>
        <div class="panel"><dt>Pieces in your cart</dt><dd>${summarise(cart).count}</dd></div>
        <div class="panel"><dt>Spent so far</dt><dd>${dollars(spent)}</dd></div>
      </dl>
    </section>
    <section><h2>Picked for you</h2>${productGrid(PRODUCTS.slice(-4))}</section>`;
  return { title: 'Dashboard', content };
}
