// The board's canvas. It keeps a copy of the looks, since a frame holds only those that changed.

import type { Game } from "../game";
import { faces, faint, odds } from "../tables";
import { paletteFor } from "../theme";
import type { Frame, Point } from "../view";
import { FONT, type Pen } from "./art";
import { drawGraphics } from "./graphics";
import { CURSOR, PRESSED, Tiles } from "./tiles";
import { Viewport } from "./viewport";

const DIMMING = 0.5;

export class BoardCanvas {
  readonly viewport = new Viewport();
  looks = new Uint8Array();
  private readonly pen: Pen;
  private tiles: Tiles;
  private room: Point;
  private cursor = 0;
  private underFinger: number | null = null;
  /** How the patch under a finger that is held down will look once the finger lifts. */
  private heldLook: number | null = null;
  private wasPinched = false;
  /** The patches that were last drawn pressed, or with the cursor. */
  private special = new Set<number>();

  constructor(
    readonly element: HTMLCanvasElement,
    readonly stage: HTMLElement,
    private readonly game: Game,
  ) {
    this.pen = element.getContext("2d") as Pen;
    this.tiles = new Tiles(paletteFor(game.view.style.theme), 1);
    this.room = this.measure();
    new ResizeObserver(() => {
      const [before, now] = [String(this.room), (this.room = this.measure())];
      if (before !== String(now)) this.layOut(true);
    }).observe(stage);
    element.addEventListener("contextrestored", () => this.redraw());
  }

  /** A phone may clear every canvas of a page in the background, the cached tiles too. */
  redraw(): void {
    this.tiles = new Tiles(this.tiles.palette, this.tiles.size, this.tiles.isHex);
    this.paintAll();
  }

  /** After a pinch the board no longer fits the window, which the menu must show. */
  tellOfPinch(): void {
    if (this.wasPinched === this.viewport.isPinched || !this.game.isUp) return;
    this.game.send("pinched", (this.wasPinched = this.viewport.isPinched));
  }

  show(frame: Frame): void {
    const { board } = frame;
    const looks = Uint8Array.from(board.looks, (look) => look.charCodeAt(0));
    if (board.changed) board.changed.forEach((patch, n) => (this.looks[patch] = looks[n] ?? 0));
    else this.looks = looks;
    if (this.game.isUp) {
      Object.assign(this.element.dataset, { status: board.status, remaining: board.remaining });
    }
    const isKnown = this.game.isSketched || "status" in this.element.dataset;
    this.element.style.opacity = isKnown ? "" : "0";

    const before = String(this.viewport.offset);
    if (board.cursor_shown && board.cursor !== this.cursor) this.viewport.reveal([board.cursor]);
    this.cursor = board.cursor;
    const isReleased = this.viewport.isFramed && !board.has_card && !board.highlights.length;
    if (frame.style || frame.graphics || !board.changed || isReleased)
      this.layOut(Boolean(frame.graphics));
    else if (before !== String(this.viewport.offset)) this.paintAll();
    else this.update(board.changed);
  }

  get isPressed(): boolean {
    return this.underFinger !== null;
  }

  /** Show a patch as pressed at once, without waiting for the game. */
  press(patch: number | null): void {
    if (patch === this.underFinger) return;
    [this.underFinger, this.heldLook] = [patch, null];
    this.update([]);
  }

  /** Show what a hold on a patch will do. On an open patch it does nothing, and this is false. */
  showHeld(patch: number | null): boolean {
    const isMarked = [faces.FLAG, faces.CROSS].includes(this.looks[patch ?? -1] ?? 0);
    if (!isMarked && !this.isCovered(patch)) return false;
    const { tools } = this.game.view.header;
    const marks = tools.some((tool) => tool.name === "mark-mode" && tool.enabled && !tool.checked);
    if (marks) this.heldLook = isMarked ? faces.COVERED : faces.FLAG;
    this.update([]);
    return true;
  }

  /** Where an event was, in the canvas's pixels. */
  pointOf(event: { clientX: number; clientY: number }): Point {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
    return [across * this.element.width, down * this.element.height];
  }

  patchUnder(event: MouseEvent): number | null {
    return this.viewport.patchAt(this.pointOf(event));
  }

  /** Tell the game where the pointer is, for the replay. */
  aim(event: MouseEvent): void {
    if (this.game.isUp) this.game.send("aim", ...this.viewport.spotAt(this.pointOf(event)));
  }

  /** Whether a drag or the wheel slides the field around, there being nothing to scroll. */
  get slides(): boolean {
    return this.game.view.board.rim && String(this.viewport.size) === String(this.viewport.whole);
  }

  /** Slide a wrapped field by a distance in patches, cut to whole ones. Returns how far it went. */
  slide(way: Point): Point {
    const [x = 0, y = 0] = way.map(Math.trunc);
    if ((x || y) && this.game.isUp)
      this.game.send("slide", ...(this.viewport.isTurned ? [x, y] : [y, x]));
    return [x, y];
  }

  layOut(toShapes = false): void {
    const { board, style } = this.game.view;
    this.viewport.layOut(board, this.room, style);
    const pointedAt = board.highlights.flatMap((each) => (each.aside ? [] : each.patches));
    if (toShapes && pointedAt.length) this.viewport.frame(pointedAt);
    if (!board.highlights.length && board.has_card) this.viewport.unframe();
    else if (!board.highlights.length)
      this.viewport.release(board.changed?.length ? board.cursor : null);
    this.paintAll();
  }

  /** Size the canvas to what is in sight, on whole device pixels. */
  place(): void {
    const { element, room } = this;
    const [width, height] = this.viewport.size;
    if (element.width !== width || element.height !== height) {
      Object.assign(element, { width, height });
    }
    const css = (pixels: number) => `${Math.floor(pixels) / devicePixelRatio}px`;
    const [left, top] = [css((room[0] - width) / 2), css((room[1] - height) / 2)];
    Object.assign(element.style, { left, top, width: css(width), height: css(height) });
    for (const axis of [0, 1] as const) {
      // The style sheet draws these as bars, which show that there is more and which way.
      const [whole, seen] = [this.viewport.whole[axis], this.viewport.size[axis]];
      const [from, length] = [this.viewport.offset[axis] / whole, seen < whole ? seen / whole : 0];
      this.stage.style.setProperty(`--from-${axis}`, `${100 * from}%`);
      this.stage.style.setProperty(`--seen-${axis}`, `${100 * length}%`);
    }
  }

  paintAll(): void {
    const { pen, viewport } = this;
    const { board, graphics, style } = this.game.view;
    const palette = paletteFor(style.theme);
    const [{ tiles }, { picture, isHex }] = [this, viewport];
    if (tiles.palette !== palette || tiles.size !== picture || tiles.isHex !== isHex) {
      this.tiles = new Tiles(palette, picture, isHex);
    }
    this.place();
    pen.clearRect(0, 0, ...viewport.size);
    this.paint(viewport.inSight());
    pen.save();
    if (board.veil) this.drawVeil(board.veil);
    pen.translate(-viewport.offset[0], -viewport.offset[1]);
    drawGraphics(pen, graphics?.[viewport.isTurned ? "turned" : "level"] ?? [], viewport.side);
    pen.restore();
  }

  /** Paint what changed, unless patches overlap, show through or are drawn over. */
  private update(changed: number[]): void {
    const { highlights, veil, dimmed, pointer, rim } = this.game.view.board;
    if (highlights.length || veil || dimmed || pointer || rim || this.viewport.isHex)
      this.paintAll();
    else this.paint(changed);
  }

  private measure(): Point {
    const { width, height } = this.stage.getBoundingClientRect();
    const pixels = (length: number) => Math.max(Math.floor(length * devicePixelRatio), 1);
    return [pixels(width), pixels(height)];
  }

  private paint(patches: Iterable<number>): void {
    const { pen, tiles, viewport } = this;
    const { pressed, cursor, cursor_shown: hasCursor } = this.game.view.board;
    const own = [this.underFinger, this.game.kept?.patch].filter((patch) => this.isCovered(patch));
    const down = new Set([...pressed, ...own]);
    const [stale, strengthOf] = [this.special, this.strengths()];
    const held = this.heldLook === null || this.underFinger === null ? [] : [this.underFinger];
    this.special = new Set([...down, ...held, ...(hasCursor ? [cursor] : [])]);
    for (const patch of new Set([...patches, ...stale, ...this.special])) {
      if (patch >= this.looks.length) continue;
      const corner = viewport.cornerOf(patch);
      pen.globalAlpha = strengthOf(patch);
      const look = down.has(patch) ? PRESSED : (this.looks[patch] ?? 0);
      pen.drawImage(tiles.of(patch === held[0] ? (this.heldLook ?? look) : look), ...corner);
      if (hasCursor && patch === cursor) pen.drawImage(tiles.of(CURSOR), ...corner);
    }
    pen.globalAlpha = 1;
  }

  private isCovered(patch: number | null | undefined): patch is number {
    const look = this.looks[patch ?? -1] ?? 0;
    return this.game.view.board.status === "playing" && (look === faces.COVERED || look in odds);
  }

  /** The rim fades, and so does all that a step does not speak of. */
  private strengths(): (patch: number) => number {
    const { width, height, highlights, dimmed, rim } = this.game.view.board;
    const spared = new Set(highlights.flatMap(({ patches }) => patches));
    return (patch) => {
      const [row, col] = [Math.floor(patch / width), patch % width];
      const isOnRim = rim && (row % (height - 1) === 0 || col % (width - 1) === 0);
      return spared.has(patch) ? 1 : (isOnRim ? faint : 1) * (dimmed ? DIMMING : 1);
    };
  }

  private drawVeil(words: string): void {
    const [pen, [width, height], { window, text }] = [
      this.pen,
      this.viewport.size,
      this.tiles.palette,
    ];
    Object.assign(pen, { fillStyle: window, globalAlpha: 0.8 });
    pen.fillRect(0, 0, width, height);
    Object.assign(pen, { fillStyle: text, globalAlpha: 1, textAlign: "center" });
    pen.font = `bold ${28 * devicePixelRatio}px ${FONT}`;
    pen.fillText(words, width / 2, height / 2, width);
  }
}
