import { chromium } from 'playwright';
import { findBrowser } from '../../src/browser/executable.ts';
import { switchesFor } from '../../src/browser/switches.ts';
import { environment } from './project.js';

/** The browser that Rote would choose. Undefined means Playwright's own. */
export const browserPath = () =>
  findBrowser({ browserPath: process.env.ROTE_BROWSER, childEnv: environment() }, chromium.executablePath());

/** A browser for looking at reports. */
export const startViewer = async () =>
  chromium.launch({ executablePath: await browserPath(), args: switchesFor(false) });

/** The `[red, green, blue]` of an image's pixel at each `[x, y]`. */
export function pixelsOf(image, points) {
  return image.evaluate(async (element, points) => {
    element.loading = 'eager';
    await element.decode();
    const canvas = new OffscreenCanvas(element.naturalWidth, element.naturalHeight).getContext('2d');
    canvas.drawImage(element, 0, 0);
    return points.map(([x, y]) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)]);
  }, points);
}
