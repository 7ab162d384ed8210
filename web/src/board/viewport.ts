// Which part of the field is in sight, and how large. Lengths are in device pixels.

import { hexagon } from "../tables";
import { byTouch } from "../theme";
import type { BoardView, Point, Style } from "../view";

const LEAST_FOR_A_FINGER = 32;
/** A field that nearly fits is better whole than scrolled. */
const LEAST_SHARE_TO_FIT = 0.75;
const LEAST_SHARE_TO_STUDY = 0.5;
const LEAST_SHARE_TO_WATCH = 0.28;
const LEAST_FOR_A_MOUSE = 12;
const LARGEST_FITTED = 64;
const LARGEST = 128;
/** The room around what a step points at, in patches. */
const MARGINS = 1;

const clamp = (value: number, low: number, high: number) => Math.max(Math.min(value, high), low);

export class Viewport {
  /** A patch's side. It is whole, so that the board is sharp. */
  side = 1;
  /** Whether rows are drawn as columns, for a wide field on an upright phone. */
  isTurned = false;
  /** How far the field is scrolled. */
  offset: Point = [0, 0];
  private field: Point = [1, 1];
  private shifted: number | null = null;
  private room: Point = [1, 1];
  private pinched: number | null = null;
  private asked = "";
  private usual = 1;
  /** While a step is shown: the largest side at which all that it points at is in sight. */
  private framing = Infinity;
  /** The middle of the view before the steps began, in patches. */
  private before: Point | null = null;

  get isPinched(): boolean {
    return this.pinched !== null;
  }

  get isHex(): boolean {
    return this.shifted !== null;
  }

  /** The side of a patch's square picture. */
  get picture(): number {
    return Math.round(this.side * (this.isHex ? hexagon.height : 1));
  }

  /** The room that the field takes, in patches. */
  get patches(): Point {
    const [width, height] = this.field;
    if (this.isHex) return [width + 0.5, (height - 1) * hexagon.pitch + hexagon.height];
    return this.isTurned ? [height, width] : [width, height];
  }

  get whole(): Point {
    return this.each((axis) => Math.ceil(this.patches[axis] * this.side));
  }

  get size(): Point {
    return this.each((axis) => Math.min(this.whole[axis], this.room[axis]));
  }

  layOut(board: BoardView, room: Point, style: Style): void {
    const [field, isPlayed]: [Point, boolean] = [[board.width, board.height], !board.is_sketch];
    this.shifted = board.shifted ?? null;
    const asked = [field, style.fit_window, style.patch_size, style.refits].join();
    const isNew = String(field) !== String(this.field);
    const { centre } = this;
    if (asked !== this.asked) this.pinched = null;
    [this.field, this.room, this.asked] = [field, room, asked];

    const least = (byTouch ? LEAST_FOR_A_FINGER : LEAST_FOR_A_MOUSE) * devicePixelRatio;
    const inAGame = board.is_studied ? LEAST_SHARE_TO_STUDY : LEAST_SHARE_TO_FIT;
    const share = isPlayed ? inAGame : LEAST_SHARE_TO_WATCH;
    const wasTurned = this.isTurned;
    const isUpright = isPlayed && !this.isHex && byTouch && innerHeight > innerWidth;
    this.isTurned = isUpright && field[0] > field[1] && field[0] * least * share > room[0];
    if (wasTurned !== this.isTurned) centre.reverse();
    const lowest = this.sideToFit >= share * least ? 1 : Math.ceil(least);
    const fitted = clamp(this.sideToFit, lowest, LARGEST_FITTED * devicePixelRatio);
    const usual = style.fit_window ? fitted : style.patch_size * devicePixelRatio;
    this.usual = Math.round(this.pinched ?? usual);
    if (isNew || wasTurned !== this.isTurned) this.before = null;
    this.look(isNew ? this.each((axis) => this.patches[axis] / 2) : centre);
  }

  /** Bring all these patches into sight, zooming out if need be. `release` undoes that. */
  frame(patches: number[]): void {
    const { centre } = this;
    this.before ??= centre;
    const bounds = this.boundsOf(patches);
    const sides = this.each((axis) => {
      const length = (bounds[axis][1] - bounds[axis][0]) / this.side + MARGINS;
      return this.room[axis] / Math.min(length, this.patches[axis]);
    });
    this.framing = Math.max(Math.floor(Math.min(...sides)), 1);
    this.look(centre);
    this.reveal(patches);
  }

  get isFramed(): boolean {
    return this.before !== null;
  }

  /** Go back to the usual zoom, but stay in this place. */
  unframe(): void {
    const { centre } = this;
    this.framing = Infinity;
    this.look(centre);
  }

  /** Go back to the view from before the steps, or to its zoom at a patch that was just played. */
  release(played: number | null): void {
    const [{ before, centre }, wasZoomed] = [this, this.side !== this.usual];
    if (!before) return;
    [this.before, this.framing] = [null, Infinity];
    if (played === null) return this.look(before);
    const corner = this.cornerOf(played);
    this.look(wasZoomed ? this.each((a) => (corner[a] + this.offset[a]) / this.side) : centre);
  }

  scrollTo(offset: Point): void {
    const most = this.each((axis) => this.whole[axis] - this.size[axis]);
    this.offset = this.each((axis) => Math.round(clamp(offset[axis], 0, most[axis])));
  }

  /** Zoom, as far out as shows the whole field. */
  resize(side: number): void {
    const least = Math.min(this.sideToFit, LEAST_FOR_A_FINGER * devicePixelRatio);
    this.pinched = Math.round(clamp(side, least, LARGEST * devicePixelRatio));
    [this.side, this.usual, this.framing, this.before] = [
      this.pinched,
      this.pinched,
      Infinity,
      null,
    ];
  }

  /** Scroll as little as brings these patches into sight, with their neighbours. */
  reveal(patches: number[]): void {
    const bounds = this.boundsOf(patches);
    const shift = this.each((axis) => {
      const low = bounds[axis][0] - this.side;
      const high = bounds[axis][1] + this.side - this.size[axis];
      return high > low ? (low + high) / 2 : clamp(0, high, low);
    });
    this.scrollTo(this.each((axis) => this.offset[axis] + shift[axis]));
  }

  cornerOf(patch: number): Point {
    const place: Point = [patch % this.field[0], Math.floor(patch / this.field[0])];
    if (this.isTurned) place.reverse();
    if (this.isHex) {
      const centre = this.hexCentre(place);
      return this.each(
        (axis) => Math.round(centre[axis] * this.side - this.picture / 2) - this.offset[axis],
      );
    }
    return this.each((axis) => place[axis] * this.side - this.offset[axis]);
  }

  patchAt(point: Point): number | null {
    if (point.some((at, axis) => at < 0 || at >= (this.size[axis] ?? 0))) return null;
    if (this.isHex) return this.hexAt(this.spotAt(point));
    const [x, y] = this.each((axis) => Math.floor((point[axis] + this.offset[axis]) / this.side));
    return this.isTurned ? x * this.field[0] + y : y * this.field[0] + x;
  }

  /** As x and y in patches, from the field's corner. */
  spotAt(point: Point): Point {
    const [x, y] = this.each((axis) => (point[axis] + this.offset[axis]) / this.side);
    return this.isTurned ? [y, x] : [x, y];
  }

  *inSight(): Generator<number, void> {
    if (this.isHex) return yield* this.hexesInSight();
    const [left, top] = this.each((axis) => Math.floor(this.offset[axis] / this.side));
    const [right, bottom] = this.each((axis) => (this.offset[axis] + this.size[axis]) / this.side);
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        yield this.isTurned ? x * this.field[0] + y : y * this.field[0] + x;
      }
    }
  }

  private get centre(): Point {
    return this.each((axis) => (this.offset[axis] + this.size[axis] / 2) / this.side);
  }

  private look(middle: Point): void {
    this.side = Math.min(this.usual, this.framing);
    this.scrollTo(this.each((axis) => middle[axis] * this.side - this.size[axis] / 2));
  }

  /** For each axis, where some patches begin and end. */
  private boundsOf(patches: number[]): [Point, Point] {
    const corners = patches.map((patch) => this.cornerOf(patch));
    const along = (axis: 0 | 1): Point => [
      corners.reduce((least, corner) => Math.min(least, corner[axis]), Infinity),
      corners.reduce((most, corner) => Math.max(most, corner[axis]), -Infinity) + this.picture,
    ];
    return [along(0), along(1)];
  }

  private hexCentre([col, row]: Point): Point {
    const shift = (row & 1) === this.shifted ? 0.5 : 0;
    return [col + 0.5 + shift, row * hexagon.pitch + hexagon.height / 2];
  }

  /** A hexagon is the points that are nearer to its centre than to any other's. */
  private hexAt([x, y]: Point): number | null {
    const inRow = (row: number) => {
      const col = Math.round(x - this.hexCentre([0, row])[0]);
      const centre = this.hexCentre([col, row]);
      return { row, col, distance: Math.hypot(x - centre[0], y - centre[1]) };
    };
    const lower = inRow(Math.floor(y / hexagon.pitch));
    const upper = inRow(lower.row - 1);
    const [{ row, col }, [width, height]] = [
      upper.distance < lower.distance ? upper : lower,
      this.field,
    ];
    return row >= 0 && row < height && col >= 0 && col < width ? row * width + col : null;
  }

  private *hexesInSight(): Generator<number, void> {
    const [[left, top], [right, bottom]] = [this.spotAt([0, 0]), this.spotAt(this.size)];
    const [width, height] = this.field;
    const from = (at: number) => Math.max(Math.floor(at) - 1, 0);
    for (
      let row = from(top / hexagon.pitch);
      row < Math.min(bottom / hexagon.pitch, height);
      row++
    ) {
      for (let col = from(left); col < Math.min(right, width); col++) yield row * width + col;
    }
  }

  private get sideToFit(): number {
    const sides = this.each((axis) => this.room[axis] / this.patches[axis]);
    return Math.max(Math.floor(Math.min(...sides)), 1);
  }

  private each(value: (axis: 0 | 1) => number): Point {
    return [value(0), value(1)];
  }
}
