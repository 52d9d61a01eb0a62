import { MOST_OF_ONE } from '../cart.js';
import { CATEGORIES, dollars, findProducts, PRODUCTS, productById, SORTS } from '../catalogue.js';
import { html } from './html.js';
import { emptyState } from './layout.js';
import { picture } from './pictures.js';

export function homeView() {
  const shelf = ['heather-vase', 'midnight-teapot', 'ember-mug'].map(productById);
  const content = html`<section class="hero">
      <div>
        <h1>Everyday pottery, fired twice</h1>
        <p>Small batches of stoneware for the first coffee and the last cup of tea.</p>
        <a class="button" href="/products?category=Mugs">Shop mugs</a>
      </div>
      <div class="shelf">${shelf.map(picture)}</div>
    </section>
    <section><h2>Fresh from the kiln</h2>${productGrid(PRODUCTS.slice(0, 4))}</section>`;
  return { title: 'Everyday pottery', content };
}

export function productsView({ query }) {
  const products = findProducts(query);
  const title = query.q ? `Results for “${query.q}”` : query.category || 'All products';
  const content = html`<h1>${title}</h1>
    <div class="filters">${categoryLinks(query)}${sortForm(query)}</div>
    ${products.length > 0 ? productGrid(products) : emptyState('Nothing matches your search.')}`;
  return { title, content };
}

function categoryLinks({ category, q }) {
  const link = (name, href, isCurrent) => html`<a href="${href}" aria-current="${String(isCurrent)}">${name}</a>`;
  return html`<nav aria-label="Categories">
    ${link('All', '/products', !category && !q)}
    ${CATEGORIES.map((name) => link(name, `/products?category=${name}`, name === category))}
  </nav>`;
}

function sortForm({ q, category, sort }) {
  const option = ([value, { label }]) =>
    html`<option value="${value}" ${value === sort && 'selected'}>${label}</option>`;
  return html`<form id="sort">
    <input type="hidden" name="q" value="${q}"><input type="hidden" name="category" value="${category}">
    <label for="sort-by">Sort by</label>
    <select id="sort-by" name="sort">${[...SORTS].map(option)}</select>
  </form>`;
}

export function productGrid(products) {
  const card = (product) => html`<li>
    ${picture(product)}
    <h3><a href="/products/${product.id}">${product.name}</a></h3>
    <p class="price">${dollars(product.cents)}</p>
    <form data-add="${product.id}" data-name="${product.name}">
      <input type="hidden" name="quantity" value="1"><button class="quiet">Add to cart</button>
    </form>
  </li>`;
  return html`<ul class="products" aria-label="Products">${products.map(card)}</ul>`;
}

export function productView(product) {
  if (!product) return undefined;
  const content = html`<article class="product">
    ${picture(product)}
    <div>
      <a class="eyebrow" href="/products?category=${product.category}">${product.category}</a>
      <h1>${product.name}</h1>
      <p class="price">${dollars(product.cents)}</p>
      <p>${product.description}</p>
      <form data-add="${product.id}" data-name="${product.name}">
        <label>Quantity <input type="number" name="quantity" value="1" min="1" max="${MOST_OF_ONE}" required></label>
        <button>Add to cart</button>
      </form>
      <dl>
        <div><dt>Material</dt><dd>Glazed stoneware</dd></div>
        <div><dt>Care</dt><dd>Dishwasher safe</dd></div>
        <div><dt>Delivery</dt><dd>Free, in 3 to 5 days</dd></div>
      </dl>
    </div>
  </article>`;
  return { title: product.name, content };
}
