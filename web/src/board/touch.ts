// Fingers: a tap, a long press, a drag and a pinch. Only lifting a finger makes a move, since until
// then any press may turn into a drag or a pinch.

import type { Game } from "../game";
import type { Point } from "../view";
import type { BoardCanvas } from "./canvas";
import { isSecondTapOnAButton } from "./echo";

/** How far a finger may slip, in CSS pixels, and still tap. */
const SLIP = 10;
const BUZZ_MS = 25;
/** A probe that changes nothing is answered by no frame. */
const LONGEST_PRESSED_MS = 300;

interface Tap {
  patch: number | null;
  from: PointerEvent;
  timer: number;
  isHeld: boolean;
}

export class Fingers {
  private readonly down = new Map<number, PointerEvent>();
  private tap: Tap | null = null;
  /** What the fingers took hold of: a spot on the field, in patches, and a patch's side. */
  private grip: { spot: Point; side: number; spread: number } | null = null;
  private lifting = 0;
  private isPaintDue = false;

  constructor(
    private readonly board: BoardCanvas,
    private readonly game: Game,
  ) {
    const { stage } = board;
    stage.addEventListener("pointerdown", (event) => this.press(event));
    stage.addEventListener("pointermove", (event) => this.drag(event));
    stage.addEventListener("pointerup", (event) => this.lift(event, true));
    stage.addEventListener("pointercancel", (event) => this.lift(event, false));
    game.listen(() => {
      if (this.lifting) this.release();
    });
  }

  private press(event: PointerEvent): void {
    if (event.pointerType === "mouse") return;
    event.preventDefault(); // Or the browser would follow it with a click of the mouse.
    this.board.stage.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.down.clear(); // Any other finger's lifting was lost.
    this.down.set(event.pointerId, event);
    this.release();
    if (this.down.size === 1 && !isSecondTapOnAButton(event)) {
      const patch = this.board.patchUnder(event);
      const timer = setTimeout(() => this.hold(), this.game.view.style.hold_ms);
      this.tap = { patch, from: event, timer, isHeld: false };
      this.board.press(patch);
      this.board.aim(event);
    }
    this.takeHold();
  }

  private drag(event: PointerEvent): void {
    if (!this.down.has(event.pointerId)) return;
    this.down.set(event.pointerId, event);
    if (this.tap && distance(this.tap.from, event) < SLIP) return;
    this.release();
    if (!this.grip) return;
    const { board, grip } = this;
    if (grip.spread) board.viewport.resize((grip.side * this.spread) / grip.spread);
    board.place();
    const [[x, y], { side }] = [board.pointOf(this.centre), board.viewport];
    if (board.slides && !grip.spread) {
      const [across, down] = board.slide([x / side - grip.spot[0], y / side - grip.spot[1]]);
      grip.spot = [grip.spot[0] + across, grip.spot[1] + down];
      return;
    }
    board.viewport.scrollTo([grip.spot[0] * side - x, grip.spot[1] * side - y]);
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    requestAnimationFrame(() => {
      this.isPaintDue = false;
      board.paintAll();
    });
  }

  private lift(event: PointerEvent, isMeant: boolean): void {
    if (!this.down.delete(event.pointerId)) return;
    if (isMeant && this.tap && distance(this.tap.from, event) < SLIP) this.play(this.tap);
    else this.release();
    this.takeHold();
    this.board.tellOfPinch();
  }

  private hold(): void {
    if (!this.tap || !this.board.showHeld(this.tap.patch)) return this.release();
    this.tap.isHeld = true;
    if ("vibrate" in navigator) navigator.vibrate(BUZZ_MS);
  }

  private play({ patch, timer, isHeld }: Tap): void {
    clearTimeout(timer);
    this.tap = null;
    if (patch === null) return;
    this.game.move(patch, ["touch", patch, isHeld]);
    this.lifting = setTimeout(() => this.release(), LONGEST_PRESSED_MS);
  }

  /** Whatever the fingers do now, it is no tap. */
  private release(): void {
    clearTimeout(this.tap?.timer);
    clearTimeout(this.lifting);
    [this.tap, this.lifting] = [null, 0];
    this.board.press(null);
  }

  private takeHold(): void {
    const { offset, side } = this.board.viewport;
    const [x, y] = this.board.pointOf(this.centre);
    const spot: Point = [(x + offset[0]) / side, (y + offset[1]) / side];
    this.grip = this.down.size ? { spot, side, spread: this.spread } : null;
  }

  private get centre(): { clientX: number; clientY: number } {
    const mean = (axis: "clientX" | "clientY") =>
      [...this.down.values()].reduce((sum, finger) => sum + finger[axis] / this.down.size, 0);
    return { clientX: mean("clientX"), clientY: mean("clientY") };
  }

  private get spread(): number {
    const [first, second] = this.down.values();
    return first && second ? distance(first, second) : 0;
  }
}

function distance(from: PointerEvent, to: PointerEvent): number {
  return Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY);
}
