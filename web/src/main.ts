// Paints the board and takes its input at once. All that surrounds it is loaded next.

import { BoardCanvas } from "./board/canvas";
import { listenToMouse } from "./board/mouse";
import { Fingers } from "./board/touch";
import { Game } from "./game";
import { _, setLanguage } from "./language";
import "./layout.css";
import { applyPalette, paletteFor, prefersDark } from "./theme";
import type { Frame } from "./view";

const game = new Game();
const element = document.getElementById("board") as HTMLCanvasElement;

function restyle(): void {
  setLanguage(game.view.style.language);
  element.setAttribute("aria-label", _("The board"));
  applyPalette(paletteFor(game.view.style.theme));
  document.body.classList.toggle("bare", !game.view.style.side_card);
}

restyle();
const board = new BoardCanvas(element, element.parentElement as HTMLElement, game);

function show(frame: Frame): void {
  if (frame.style) restyle();
  board.show(frame);
}

board.show(game.view);
game.listen(show);
listenToMouse(board, game);
new Fingers(board, game);
prefersDark.onchange = () => {
  restyle();
  board.paintAll();
};

// Only after the paint. A tab in the background has none, and does not wait.
if (document.hidden) begin();
else requestAnimationFrame(() => setTimeout(begin));

function begin(): void {
  game.start();
  addEventListener("pagehide", () => game.stop());
  addEventListener("pageshow", ({ persisted }) => persisted && game.comeBack());
  void import("./rest").then((rest) => rest.start(game, board));
}
