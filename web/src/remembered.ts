// Small things that only make a visit quicker or neater. Nothing is lost without them.

import { browserLanguage } from "./language";
import { faces, languages, odds } from "./tables";
import type { Sketch, View } from "./view";

declare const RUNTIME: string;

const [SKETCH, GAME] = ["mineswooper sketch", "mineswooper game"];

function attempt<T>(action: () => T): T | null {
  try {
    return action();
  } catch {
    return null; // The worker tells the player that storage is refused.
  }
}

export const lastGame = () => attempt(() => sessionStorage.getItem(GAME));
export const rememberGame = (name: string) => attempt(() => sessionStorage.setItem(GAME, name));

const firstIn = (language: string) => (languages[language] ?? languages.en).first;

/** What this visit will most likely show. One from another release may be of another shape. */
export function lastSketch(): Sketch {
  const kept = attempt(() => JSON.parse(localStorage.getItem(SKETCH) ?? "") as [string, Sketch]);
  return kept?.[0] === RUNTIME ? kept[1] : firstIn(browserLanguage());
}

export function rememberSketch({ header, board, style }: View, looks: Uint8Array): void {
  const [width, height] = style.field;
  const first = firstIn(style.language);
  const covered = String.fromCharCode(faces.COVERED);
  const plain = (look: number) => (look in odds ? covered : String.fromCharCode(look));
  const isShown = board.resumable && !board.veil; // A paused game stays hidden.
  const sketch: Sketch = {
    style,
    header: isShown
      ? { ...header, status: "", race: null }
      : { ...first.header, level: header.level, counter: header.counter && "-" },
    board: isShown
      ? { ...first.board, width, height, looks: Array.from(looks, plain).join("") }
      : { ...first.board, width, height, looks: covered.repeat(width * height) },
  };
  attempt(() => localStorage.setItem(SKETCH, JSON.stringify([RUNTIME, sketch])));
}
