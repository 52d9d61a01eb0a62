const toast = document.querySelector('#toast');
const cart = document.querySelector('#cart');
let toastTimer;

function announce(message) {
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 4000);
}

async function changeCart(method, product, fields, message) {
  try {
    const response = await fetch(`/api/cart/${product}`, { method, body: new URLSearchParams(fields) });
    const { error, count, contents } = await response.json();
    if (!error) showCart(count, contents);
    announce(error ?? message);
  } catch {
    announce('Your cart could not be changed.');
  }
}

function showCart(count, contents) {
  document.querySelector('#cart-count').textContent = count;
  if (!cart) return;
  const focused = document.activeElement.id;
  cart.innerHTML = contents;
  document.getElementById(focused)?.focus();
}

for (const form of document.querySelectorAll('[data-add]')) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    changeCart('POST', form.dataset.add, new FormData(form), `${form.dataset.name} added to your cart`);
  });
}

cart?.addEventListener('change', ({ target }) => {
  changeCart('PUT', target.closest('tr').dataset.product, { quantity: target.value }, 'Quantity updated');
});

cart?.addEventListener('click', ({ target }) => {
  if (target.matches('button')) changeCart('DELETE', target.closest('tr').dataset.product, {}, 'Removed');
});

document.querySelector('#sort')?.addEventListener('change', ({ currentTarget }) => currentTarget.submit());
