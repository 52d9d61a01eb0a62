import { html } from './html.js';

/** Outlines on a 200 by 200 canvas, standing on the line y = 160. */
const SHAPES = {
  mug: {
    body: 'M54 68h80v76q0 16-16 16H70q-16 0-16-16z',
    handle: 'M132 88h8c26 0 26 46 0 46h-8',
    rim: [94, 68, 40],
    shine: 'M66 88v38',
  },
  tall: {
    body: 'M58 46h74l-6 104q-1 10-11 10H75q-10 0-11-10z',
    handle: 'M128 72h8c28 0 24 54-4 54h-6',
    rim: [95, 46, 37],
    shine: 'M70 66l3 56',
  },
  cup: {
    body: 'M48 90h92c2 40-10 62-26 70H74c-16-8-28-30-26-70z',
    handle: 'M138 104c30-6 28 34-8 34',
    rim: [94, 90, 46],
    shine: 'M60 108q2 14 7 22',
  },
  bowl: {
    body: 'M32 96h136c0 30-20 50-44 57v7H76v-7c-24-7-44-27-44-57z',
    rim: [100, 96, 68],
    shine: 'M48 116q6 12 16 18',
  },
  teapot: {
    body: 'M78 74h48c32 14 34 66 4 86H74c-8-6-14-14-16-22-20-8-18-36-34-52l14-4c10 8 12 20 20 24 3-14 10-26 20-32z',
    handle: 'M142 94c36-12 40 42 4 44',
    lid: 'M78 75q6-13 19-14a8 8 0 1 1 10 0q13 1 19 14z',
    shine: 'M80 92q-8 12-8 26',
  },
  vase: {
    body: 'M85 42h30c-9 30 0 36 12 50 18 22 12 52-6 68H79c-18-16-24-46-6-68 12-14 21-20 12-50z',
    rim: [100, 42, 15],
    shine: 'M80 104q-8 12-6 26',
  },
};

/** A decoration: the product's name is always beside it. */
export function picture({ shape, glaze }) {
  const { body, handle, lid, rim, shine } = SHAPES[shape];
  return html`<svg class="picture" viewBox="0 0 200 200" style="--glaze:${glaze}" aria-hidden="true">
    <ellipse class="shadow" cx="100" cy="161" rx="58" ry="6"/>
    ${handle && html`<path class="handle" d="${handle}"/>`}
    <path class="body" d="${body}"/>
    <path class="foot" d="${body}"/>
    ${lid && html`<path class="lid" d="${lid}"/>`}
    ${rim && html`<ellipse class="rim" cx="${rim[0]}" cy="${rim[1]}" rx="${rim[2] - 1}" ry="${rim[2] / 6}"/>`}
    <path class="shine" d="${shine}"/>
  </svg>`;
}
