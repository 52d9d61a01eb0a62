import { MOST_OF_ONE, summarise } from '../cart.js';
import { dollars } from '../catalogue.js';
import { html } from './html.js';
import { emptyState } from './layout.js';
import { picture } from './pictures.js';

export function cartView({ session }) {
  return { title: 'Your cart', content: html`<h1>Your cart</h1><div id="cart">${cartContents(session.cart)}</div>` };
}

export function cartContents(cart) {
  const { lines, cents } = summarise(cart);
  if (lines.length === 0) return emptyState('Your cart is empty.');
  return html`<div class="columns">
    <div class="panel"><table aria-label="Cart">
      <thead><tr><th>Product</th><th>Price</th><th>Quantity</th><th>Amount</th><td></td></tr></thead>
      <tbody>${lines.map(cartRow)}</tbody>
    </table></div>
    ${summary({ cents }, html`<a class="button" href="/checkout">Check out</a>`)}
  </div>`;
}

function cartRow({ product, quantity, cents }) {
  const choices = Array.from({ length: MOST_OF_ONE }, (_, index) => index + 1);
  return html`<tr data-product="${product.id}">
    <td><a class="thumbnail" href="/products/${product.id}">${picture(product)}${product.name}</a></td>
    <td>${dollars(product.cents)}</td>
    <td><select id="quantity-${product.id}" aria-label="Quantity">
      ${choices.map((choice) => html`<option ${choice === quantity && 'selected'}>${choice}</option>`)}
    </select></td>
    <td>${dollars(cents)}</td>
    <td><button class="quiet">Remove</button></td>
  </tr>`;
}

export function summary({ lines = [], cents }, action) {
  const row = (line) =>
    html`<div><dt>${line.quantity} × ${line.product.name}</dt><dd>${dollars(line.cents)}</dd></div>`;
  return html`<section class="panel summary" aria-labelledby="summary">
    <h2 id="summary">Order summary</h2>
    <dl>
      ${lines.map(row)}
      <div><dt>Delivery</dt><dd>Free</dd></div>
      <div class="total"><dt>Total</dt><dd>${dollars(cents)}</dd></div>
    </dl>
    ${action}
  </section>`;
}
