// Animations over the board. The browser plays them, so they never hold up a move.

import { animations, faces } from "../tables";
import type { BoardView } from "../view";
import type { BoardCanvas } from "./canvas";

const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Begin whatever a move calls for. */
export function flourish(canvas: BoardCanvas, board: BoardView, statusBefore: string): void {
  if (wantsStillness.matches || statusBefore !== "playing" || !board.changed?.length) return;
  const [look, marked] = [board.looks.charCodeAt(0), board.changed[0] ?? 0];
  if (board.status === "won") confetti(canvas.stage);
  else if (board.status === "lost") {
    ring(canvas, board.cursor, "danger", animations.blast_width, animations.blast_ms);
  } else if (board.changed.length >= animations.fewest_in_a_cascade) {
    const width = Math.sqrt(board.changed.length) * 1.5;
    ring(canvas, board.cursor, "covered_shade", width, animations.cascade_ms);
  } else if (board.changed.length === 1 && (look === faces.FLAG || look === faces.CROSS)) {
    ring(canvas, marked, "flag", animations.mark_width, animations.mark_ms);
  }
}

function ring(canvas: BoardCanvas, patch: number, colour: string, reach: number, ms: number): void {
  const { viewport, element } = canvas;
  const [x, y] = viewport.cornerOf(patch).map((at) => at / devicePixelRatio);
  const side = viewport.picture / devicePixelRatio;
  const style = {
    left: `calc(${element.style.left} + ${(x ?? 0) + (side * (1 - reach)) / 2}px)`,
    top: `calc(${element.style.top} + ${(y ?? 0) + (side * (1 - reach)) / 2}px)`,
    width: `${side * reach}px`,
    color: `var(--${colour})`,
  };
  play(canvas.stage, "ring", style, { scale: [1 / reach, 1], opacity: [0.9, 0] }, ms);
}

function confetti(stage: HTMLElement): void {
  const { confetti_colours: colours, spread, lift, gravity, most_turns } = animations;
  const between = (low: number, high: number) => low + Math.random() * (high - low);
  const { clientWidth: width, clientHeight: height } = stage;
  for (let piece = 0; piece < animations.confetti_pieces; piece++) {
    const [across, up] = [between(-spread, spread) * width, between(...lift) * height];
    const steps = Array.from({ length: 11 }, (_, step) => step / 10);
    const translate = steps.map((t) => `${across * t}px ${gravity * height * t * t - up * t}px`);
    const rotate = ["0turn", `${between(-most_turns, most_turns)}turn`];
    const style = { background: colours[piece % colours.length] };
    play(
      stage,
      "confetti",
      style,
      { translate, rotate, opacity: [1, 1, 1, 0] },
      animations.confetti_ms,
    );
  }
}

function play(
  stage: HTMLElement,
  className: string,
  style: object,
  frames: PropertyIndexedKeyframes,
  ms: number,
): void {
  const piece = stage.appendChild(Object.assign(document.createElement("i"), { className }));
  Object.assign(piece.style, style);
  piece.animate(frames, ms).onfinish = () => piece.remove();
}
