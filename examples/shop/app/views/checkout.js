import { summarise } from '../cart.js';
import { ADDRESS_FIELDS, COUNTRIES } from '../orders.js';
import { summary } from './cart.js';
import { html } from './html.js';
import { problemList } from './layout.js';

/** Set ORDER_BUTTON to rename the button, as a pull request might. */
const ORDER_BUTTON = process.env.ORDER_BUTTON || 'Place order';

export function checkoutView({ session, form }, problems) {
  const field = ([name, label]) => html`<label>${label} <input name="${name}" value="${form[name]}"></label>`;
  const option = (country) => html`<option ${country === form.country && 'selected'}>${country}</option>`;
  const content = html`<h1>Checkout</h1>
    <div class="columns">
      <form class="panel fields" method="post" aria-labelledby="address">
        <h2 id="address">Delivery address</h2>
        ${problemList(problems)}
        <div class="pairs">
          ${Object.entries(ADDRESS_FIELDS).map(field)}
          <div>
            <label for="country">Country</label>
            <select id="country" name="country"><option value="">Choose one</option>${COUNTRIES.map(option)}</select>
          </div>
        </div>
        <label class="tick"><input type="checkbox" name="gift" ${form.gift === 'on' && 'checked'}> Gift wrap</label>
        <button>${ORDER_BUTTON}</button>
      </form>
      ${summary(summarise(session.cart))}
    </div>`;
  return { title: 'Checkout', content };
}
