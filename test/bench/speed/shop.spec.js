// The same tests as shop.js, as one would write them by hand. It is copied beside the two files that it imports.
import { expect, test } from '@playwright/test';
import orders from './orders.json' with { type: 'json' };
import variables from './variables.json' with { type: 'json' };

async function logIn(page) {
  await page.goto('/login');
  await page.getByLabel('Username').fill(variables.username);
  await page.getByLabel('Password').fill(variables.password.value);
  await page.getByRole('button', { name: 'Log in' }).click();
  await expect(page.getByRole('region', { name: 'Dashboard' })).toContainText('Welcome back');
}

test('logs in', async ({ page }) => {
  await logIn(page);
  await expect(page.getByRole('navigation', { name: 'Account menu' })).toContainText(variables.username);
});

for (const { product, name } of orders) {
  test(`${name} orders`, async ({ page }) => {
    await logIn(page);
    await page.getByRole('link', { name: 'Products', exact: true }).click();
    await page.getByRole('listitem').filter({ hasText: product }).getByRole('button', { name: 'Add to cart' }).click();
    await expect(page.getByText(`${product} added to your cart`)).toBeVisible();
    await page.getByRole('link', { name: 'Cart' }).click();
    await page.getByRole('link', { name: 'Check out' }).click();
    await page.getByLabel('Full name').fill(name);
    await page.getByLabel('Street').fill('1 Example Street');
    await page.getByLabel('City').fill('Halifax');
    await page.getByLabel('Postcode').fill('B3H 1A1');
    await page.getByLabel('Country').selectOption('Canada');
    await page.getByRole('button', { name: 'Place order' }).click();
    await expect(page.getByText('Thank you for your order')).toBeVisible();
  });
}
