// The patches' artwork. Each picture fills a square of 100 units.

import { drawings, type Palette, tile } from "../tables";
import type { Point } from "../view";

export type Pen = CanvasRenderingContext2D;
export const FONT = "system-ui, sans-serif";

export function raised(pen: Pen, palette: Palette, colour?: string): void {
  const top = colour ?? palette.covered;
  const light = colour ? shaded(colour, tile.lighter) : palette.covered_light;
  const shade = colour ? shaded(colour, tile.darker) : palette.covered_shade;
  if (palette.bevelled) {
    const rim = wholePixels(pen, tile.bevel);
    box(pen, shade, 0, 0, 100, 100);
    pen.fillStyle = light;
    pen.fill(new Path2D("M0 0H100L0 100Z"));
    box(pen, top, rim, rim, 100 - 2 * rim, 100 - 2 * rim);
    return;
  }
  const [gap, gradient] = [wholePixels(pen, tile.gap), pen.createLinearGradient(0, 0, 0, 100)];
  gradient.addColorStop(0, light);
  gradient.addColorStop(1, top);
  const side = 100 - 2 * gap;
  box(pen, shade, gap, gap, side, side, tile.raised_radius);
  box(pen, gradient, gap, gap, side, side - wholePixels(pen, tile.shadow), tile.raised_radius);
}

export function flat(pen: Pen, palette: Palette, colour: string): void {
  const gap = wholePixels(pen, palette.bevelled ? tile.grid_line : tile.gap);
  if (palette.bevelled) {
    box(pen, palette.covered_shade, 0, 0, 100, 100);
    box(pen, colour, gap, gap, 100, 100);
  } else box(pen, colour, gap, gap, 100 - 2 * gap, 100 - 2 * gap, tile.flat_radius);
}

/** Text centred by its outline, since a font's own metrics would put digits off centre. */
export function lettering(pen: Pen, text: string, colour: string, size = 68): void {
  Object.assign(pen, { font: `bold ${size}px ${FONT}`, fillStyle: colour, textAlign: "center" });
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
  pen.fillText(text, 50, 50 + (above - below) / 2, 78);
}

/** Paint one of the shared drawings, in up to two colours. */
export function draw(pen: Pen, name: string, first: string, second = ""): void {
  const colours: Record<string, string> = { first, second };
  for (const [outline, stroke, lineWidth, fill] of drawings[name] ?? []) {
    const path = new Path2D(outline);
    Object.assign(pen, { lineWidth, lineCap: "round", lineJoin: "round" });
    pen.fillStyle = colours[fill] ?? fill;
    pen.strokeStyle = colours[stroke] ?? stroke;
    if (fill) pen.fill(path);
    if (stroke) pen.stroke(path);
  }
}

export function ring(pen: Pen, colour: string): void {
  draw(pen, "ring", colour);
}

export function shaded(colour: string, factor: number): string {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) * factor);
  const digits = channels.map((each) => Math.min(Math.round(each), 255).toString(16));
  return `#${digits.map((each) => each.padStart(2, "0")).join("")}`;
}

function box(pen: Pen, fill: string | CanvasGradient, ...at: [...Point, ...Point, number?]): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(at[0], at[1], at[2], at[3], at[4] ?? 0);
  pen.fill();
}

/** Round a length to device pixels, so that a straight edge is never blurred. */
function wholePixels(pen: Pen, units: number): number {
  const scale = pen.getTransform().a;
  return Math.max(1, Math.round(units * scale)) / scale;
}
