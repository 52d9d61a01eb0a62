import { chromium } from 'playwright';
import { findBrowser } from '../../src/browser/executable.ts';
import { switchesFor } from '../../src/browser/switches.ts';
import { environment } from './project.js';

/** The browser that Rote would choose, for looking at its reports. */
export async function startViewer() {
  const choice = { browserPath: process.env.ROTE_BROWSER, childEnv: environment() };
  const executablePath = await findBrowser(choice, chromium.executablePath());
  return chromium.launch({ executablePath, args: switchesFor(false) });
}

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
