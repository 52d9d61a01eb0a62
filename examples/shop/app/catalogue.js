export const CATEGORIES = ['Mugs', 'Bowls', 'Teapots', 'Vases'];

export const PRODUCTS = [
  ['Harbour Mug', 'Mugs', 2400, 'mug', '#3f6c8c', 'Deep blue stoneware with a thumb rest. Holds 350 ml.'],
  ['Ember Mug', 'Mugs', 2800, 'tall', '#c2562f', 'Tall and narrow, so it stays hot for longer. Holds 450 ml.'],
  ['Meadow Mug', 'Mugs', 1650, 'cup', '#7d9a6a', 'Small and round, for a flat white. Holds 200 ml.'],
  ['Honey Mug', 'Mugs', 1900, 'mug', '#d9a036', 'A golden glaze over a bare clay foot. Holds 350 ml.'],
  ['Tide Bowl', 'Bowls', 3200, 'bowl', '#4f9490', 'Wide enough for noodles, deep enough for soup.'],
  ['Blush Bowl', 'Bowls', 1400, 'bowl', '#cf8b83', 'For berries, olives or the last of the ice cream.'],
  ['Midnight Teapot', 'Teapots', 6800, 'teapot', '#363d5c', 'Pours four cups and never drips. Strainer included.'],
  ['Heather Vase', 'Vases', 4500, 'vase', '#8c6f9c', 'A narrow neck that makes three stems look like plenty.'],
].map(([name, category, cents, shape, glaze, description]) => {
  return { id: name.toLowerCase().replace(' ', '-'), name, category, cents, shape, glaze, description };
});

export const SORTS = new Map([
  ['featured', { label: 'Featured', compare: () => 0 }],
  ['cheapest', { label: 'Lowest price', compare: (a, b) => a.cents - b.cents }],
  ['dearest', { label: 'Highest price', compare: (a, b) => b.cents - a.cents }],
]);

export function productById(id) {
  return PRODUCTS.find((product) => product.id === id);
}

export function findProducts({ q = '', category, sort }) {
  const matches = (product) => `${product.name} ${product.category}`.toLowerCase().includes(q.trim().toLowerCase());
  const found = PRODUCTS.filter((product) => matches(product) && (!category || product.category === category));
  return found.sort((SORTS.get(sort) ?? SORTS.get('featured')).compare);
}

export function dollars(cents) {
  return (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });
}
