// The mouse, passed on to the game. Pointer events tell of only the first button that is down.

import type { Game } from "../game";
import type { BoardCanvas } from "./canvas";
import { isSecondTapOnAButton } from "./echo";

const BUTTONS = ["left", "middle", "right"];
const WHEEL_NOTCH = 50;

export function listenToMouse(board: BoardCanvas, game: Game): void {
  const held = new Set<string>();
  let pointed: number | null = null;
  let wheelTurn = 0;
  let isMouse = true;

  function letGo(): void {
    held.clear();
    board.press(null);
    if (game.isUp) game.send("let_go");
  }

  // Some phones follow a tap with a mouse's events, whatever was done to prevent them.
  addEventListener("pointerdown", (event) => (isMouse = event.pointerType === "mouse"), true);

  board.element.addEventListener("mousedown", (event) => {
    // On a Mac, Ctrl+click is how a touchpad gives the right button.
    const button = BUTTONS[event.ctrlKey && event.button === 0 ? 2 : event.button];
    if (!button || !isMouse || isSecondTapOnAButton(event)) return;
    const patch = (pointed = board.patchUnder(event));
    event.preventDefault(); // Or the middle button would scroll.
    board.element.focus({ preventScroll: true });
    held.add(button);
    board.aim(event);
    if (game.isUp) game.send("press", button, patch, event.shiftKey);
    else board.press(patch);
  });

  addEventListener("mouseup", (event) => {
    const button = event.button === 0 && !held.has("left") ? "right" : BUTTONS[event.button];
    if (!button || !held.delete(button)) return;
    const patch = board.patchUnder(event);
    board.aim(event);
    const wasOnSketch = board.isPressed;
    if (wasOnSketch && patch !== null) {
      game.move(patch, ["press", button, patch, event.shiftKey], ["release", button, patch]);
    } else if (game.isUp) game.send("release", button, patch);
    board.press(null);
  });

  addEventListener("mousemove", (event) => {
    if (held.size && !event.buttons) letGo(); // Something else took the release.
    const patch = held.size || event.target === board.element ? board.patchUnder(event) : null;
    if (patch !== null || patch !== pointed) board.aim(event);
    if (patch !== pointed && game.isUp) game.send("point", patch);
    pointed = patch;
  });

  addEventListener("blur", letGo);
  board.stage.addEventListener("contextmenu", (event) => event.preventDefault());

  const onWheel = (event: WheelEvent) => {
    event.preventDefault();
    const pixels = devicePixelRatio * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 16);
    if (event.ctrlKey) {
      wheelTurn += event.deltaY * pixels; // A touchpad sends fractions of a notch.
      if (Math.abs(wheelTurn) < WHEEL_NOTCH) return;
      game.act(wheelTurn < 0 ? "zoom-in" : "zoom-out");
      wheelTurn = 0;
      return;
    }
    const [x, y] = board.viewport.offset;
    const sideways = event.shiftKey && !event.deltaX;
    const [across, down] = sideways ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    if (board.slides) {
      wheelTurn += Math.hypot(across, down) * pixels;
      if (wheelTurn < WHEEL_NOTCH) return;
      board.slide(
        Math.abs(across) > Math.abs(down) ? [-Math.sign(across), 0] : [0, -Math.sign(down)],
      );
      wheelTurn = 0;
      return;
    }
    board.viewport.scrollTo([x + across * pixels, y + down * pixels]);
    board.paintAll();
  };
  board.stage.addEventListener("wheel", onWheel, { passive: false });
}
