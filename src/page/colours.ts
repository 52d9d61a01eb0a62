import type { Query } from '../vocabulary/targets.ts';
import { styleOf } from './visibility.ts';

type Colour = NonNullable<Query['colour']>;

/** Ranges of hue, in degrees. They overlap, as people's words for them do. */
const HUES: Record<Colour, [from: number, to: number]> = {
  red: [335, 380],
  orange: [15, 48],
  yellow: [40, 68],
  green: [70, 175],
  blue: [180, 255],
  purple: [250, 320],
};

function hueOf(colour: string): number | undefined {
  const [red = 0, green = 0, blue = 0, alpha = 1] = /^rgb/.test(colour)
    ? (colour.match(/[\d.]+/g) ?? []).map(Number)
    : [];
  if (alpha < 0.05 || Math.max(red, green, blue) - Math.min(red, green, blue) < 16) return undefined;
  return ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
}

/** By its background where that has a colour, and otherwise by its text. */
export function isColoured(element: Element, colour: Colour): boolean {
  const { backgroundColor, color } = styleOf(element);
  const hue = hueOf(backgroundColor) ?? hueOf(color);
  const [from, to] = HUES[colour];
  return hue !== undefined && [hue, hue + 360].some((degrees) => degrees >= from && degrees <= to);
}
