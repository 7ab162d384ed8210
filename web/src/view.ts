// The View as `frontends/web/frames.py` sends it. The types of its parts are generated.

import type { BoardView, Card, Dialog, Graphic, Header, MenuView, Style } from "./generated";

export type * from "./generated";
export type Point = [number, number];

/** The parts that are enough to paint the game before Python is up. */
export interface Sketch {
  header: Header;
  board: BoardView;
  style: Style;
}

export interface View extends Sketch {
  menus?: MenuView[];
  card?: Card | null;
  result?: Card | null;
  page?: Card | null;
  home?: Card | null;
  dialog?: Dialog | null;
  closed?: boolean;
  clipboard?: string;
  news?: string[];
  sound?: string;
  graphics?: { level: Graphic[]; turned: Graphic[] };
  /** The keys that the game takes. */
  keys?: string[];
}

/** The board, and the other parts that have changed. */
export type Frame = Partial<View> & { board: BoardView };
