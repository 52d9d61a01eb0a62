import { isQuantity, MOST_OF_ONE, summarise } from './cart.js';
import { productById } from './catalogue.js';
import { placeOrder, problemsWith } from './orders.js';
import { dashboardView, loginView } from './views/account.js';
import { cartContents, cartView } from './views/cart.js';
import { checkoutView } from './views/checkout.js';
import { layout, notFoundView } from './views/layout.js';
import { ordersView, orderView } from './views/orders.js';
import { homeView, productsView, productView } from './views/products.js';

const ACCOUNT = { username: 'shopper', password: 'glaze & fire 1280' };

const ROUTES = new Map([
  ['GET /', homeView],
  ['GET /products', productsView],
  ['GET /products/:id', ({ id }) => productView(productById(id))],
  ['GET /cart', cartView],
  ['POST /api/cart/:id', (request) => setQuantity(request, request.session.cart.get(request.id))],
  ['PUT /api/cart/:id', setQuantity],
  ['DELETE /api/cart/:id', removeFromCart],
  ['GET /login', () => loginView({})],
  ['POST /login', logIn],
  ['POST /logout', logOut],
  ['GET /dashboard', signedIn(dashboardView)],
  ['GET /checkout', signedIn(withGoods(checkoutView))],
  ['POST /checkout', signedIn(withGoods(checkOut))],
  ['GET /orders', signedIn(ordersView)],
  [
    'GET /orders/:id',
    signedIn(({ session, id }) => orderView(session.orders.find(({ number }) => `${number}` === id))),
  ],
]);

/** A handler gives a view (`{ title, content }`), a finished reply, or nothing when there is no such thing. */
export function route(request) {
  const { method, path } = request;
  const [, folder, id] = path.match(/^(.*)\/(.*)$/);
  const handler = ROUTES.get(`${method} ${path}`) ?? ROUTES.get(`${method} ${folder}/:id`);
  const reply = handler?.({ ...request, id }) ?? notFoundView();
  if (!reply.content) return reply;
  return {
    status: reply.status,
    headers: { 'content-type': 'text/html; charset=utf-8' },
    body: layout(request, reply),
  };
}

function redirect(location) {
  return { status: 303, headers: { location } };
}

function json(status, value) {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) };
}

function signedIn(handler) {
  return (request) => (request.session.username ? handler(request) : redirect(`/login?next=${request.path}`));
}

function withGoods(handler) {
  return (request) => (request.session.cart.size > 0 ? handler(request) : redirect('/cart'));
}

function logIn({ session, form, query }) {
  if (form.username !== ACCOUNT.username || form.password !== ACCOUNT.password) {
    return { ...loginView({ username: form.username, problems: ['Wrong username or password.'] }), status: 401 };
  }
  session.username = form.username;
  return redirect(/^(\/\w+)+$/.test(query.next) ? query.next : '/dashboard');
}

function logOut({ session }) {
  session.username = undefined;
  return redirect('/login');
}

function setQuantity({ session, id, form }, already = 0) {
  if (!productById(id)) return json(404, { error: 'We do not sell that.' });
  const asked = Number(form.quantity);
  if (!isQuantity(asked) || !isQuantity(already + asked)) {
    return json(422, { error: `A cart holds 1 to ${MOST_OF_ONE} of each piece.` });
  }
  session.cart.set(id, already + asked);
  return cartReply(session);
}

function removeFromCart({ session, id }) {
  session.cart.delete(id);
  return cartReply(session);
}

function cartReply({ cart }) {
  return json(200, { count: summarise(cart).count, contents: String(cartContents(cart)) });
}

function checkOut(request) {
  const problems = problemsWith(request.form);
  if (problems.length > 0) return { ...checkoutView(request, problems), status: 422 };
  return redirect(`/orders/${placeOrder(request.session, request.form).number}`);
}
