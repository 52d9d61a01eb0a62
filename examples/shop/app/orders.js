import { summarise } from './cart.js';

export const COUNTRIES = ['Canada', 'Ireland', 'New Zealand', 'United Kingdom', 'United States'];
export const ADDRESS_FIELDS = { name: 'Full name', street: 'Street', city: 'City', postcode: 'Postcode' };

/** What is wrong with a checkout form, as sentences. */
export function problemsWith(form) {
  const missing = Object.entries(ADDRESS_FIELDS).filter(([field]) => !form[field]?.trim());
  const problems = missing.map(([, label]) => `${label} is required.`);
  return COUNTRIES.includes(form.country) ? problems : [...problems, 'Country is required.'];
}

export function placeOrder(session, { name, street, city, postcode, country, gift }) {
  const order = {
    number: 1001 + session.orders.length,
    address: [name, street, `${city} ${postcode}`, country],
    isGift: gift === 'on',
    ...summarise(session.cart),
  };
  session.orders.push(order);
  session.cart.clear();
  return order;
}
