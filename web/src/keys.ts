// The keyboard, passed on to the game.

import type { BoardCanvas } from "./board/canvas";
import type { Game } from "./game";

const NAMES: Record<string, string> = {
  " ": "Space",
  Enter: "Return",
  Delete: "Del",
  Insert: "Ins",
  PageUp: "PgUp",
  PageDown: "PgDown",
};
// On a turned board, up and down lead along a row.
const TURNED: Record<string, string> = { Up: "Left", Left: "Up", Down: "Right", Right: "Down" };

/** Spell a key as the game does. In another alphabet, a letter is the Latin one on its key. */
export function keyName(event: KeyboardEvent): string {
  const isLatin = !/^\p{L}$/u.test(event.key) || /^[a-z]$/i.test(event.key);
  const key = !isLatin && event.code.startsWith("Key") ? event.code.slice(3) : event.key;
  const base = NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key.replace("Arrow", ""));
  const isShifted = event.shiftKey && /^[A-Z]/.test(base); // Else Shift is only how it is typed.
  const held = [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    isShifted && "Shift",
  ];
  return [...held, base].filter(Boolean).join("+");
}

export function listenToKeys(board: BoardCanvas, game: Game): void {
  function keyFor(event: KeyboardEvent): string | null {
    const name = keyName(event);
    const key = (board.viewport.isTurned && TURNED[name]) || name;
    const control = (event.target as Element).closest(
      "button, summary, a, input, select, textarea",
    );
    const isTheControls = control && /^(Space|Return)$/.test(key);
    const isTheBrowsers = key === "Ctrl+V" || (key === "Ctrl+C" && String(getSelection()));
    if (isTheControls || isTheBrowsers || document.querySelector("dialog:modal")) return null;
    return game.isUp && game.view.keys?.includes(key) ? key : null;
  }

  addEventListener("keydown", (event) => {
    const key = keyFor(event);
    if (!key) return;
    event.preventDefault();
    game.send("key_down", key, event.repeat);
  });
  addEventListener("keyup", (event) => {
    const key = keyFor(event);
    if (key) game.send("key_up", key);
  });
}
