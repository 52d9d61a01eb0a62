import { productById } from './catalogue.js';

export const MOST_OF_ONE = 20;

export function summarise(cart) {
  const lines = [...cart].map(([id, quantity]) => {
    const product = productById(id);
    return { product, quantity, cents: product.cents * quantity };
  });
  const sum = (field) => lines.reduce((total, line) => total + line[field], 0);
  return { lines, count: sum('quantity'), cents: sum('cents') };
}

export function isQuantity(quantity) {
  return Number.isInteger(quantity) && quantity >= 1 && quantity <= MOST_OF_ONE;
}
