import { dollars } from '../catalogue.js';
import { summary } from './cart.js';
import { html } from './html.js';
import { emptyState } from './layout.js';

export function ordersView({ session: { orders } }) {
  const table = html`<div class="panel"><table aria-label="Orders">
    <thead><tr><th>Order</th><th>Pieces</th><th>Total</th><th>Status</th></tr></thead>
    <tbody>${orders.toReversed().map(orderRow)}</tbody>
  </table></div>`;
  const content = html`<h1>Your orders</h1>${orders.length > 0 ? table : emptyState('You have no orders yet.')}`;
  return { title: 'Your orders', content };
}

function orderRow({ number, count, cents }) {
  return html`<tr>
    <td><a href="/orders/${number}">Order ${number}</a></td>
    <td>${count}</td>
    <td>${dollars(cents)}</td>
    <td><span class="status">Being packed</span></td>
  </tr>`;
}

export function orderView(order) {
  if (!order) return undefined;
  const content = html`<h1>Thank you for your order</h1>
    <div class="columns">
      <section class="panel">
        <h2>Order ${order.number}</h2>
        <p><span class="status">Being packed</span> ${order.isGift && html`<span class="status">Gift wrapped</span>`}</p>
        <address>${order.address.map((line) => html`<div>${line}</div>`)}</address>
        <a class="button quiet" href="/orders">See all orders</a>
      </section>
      ${summary(order)}
    </div>`;
  return { title: `Order ${order.number}`, content };
}
