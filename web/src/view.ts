// The View, as `app/view` defines it and `frontends/web/frames.py` sends it.

export interface Action {
  type: "Action";
  name: string;
  label: string;
  keys: string[];
  enabled: boolean;
  checked: boolean | null;
  exclusive: boolean;
  about: string;
}

export interface Text {
  type: "Text";
  text: string;
  style: "plain" | "faint" | "heading";
  spans: { start: number; end: number; sign: string }[];
  spoken: string;
}

export interface Buttons {
  type: "Buttons";
  actions: Action[];
  style: "row" | "tiles";
  leader: string;
}

export interface Choice {
  type: "Choice";
  name: string;
  label: string;
  options: string[];
  chosen: number;
  style: "list" | "tabs";
}

export interface Field {
  type: "Field";
  name: string;
  label: string;
  value: string;
  kind: "text" | "number" | "key";
  placeholder: string;
}

export interface Table {
  type: "Table";
  headings: string[];
  rows: string[][];
  name: string;
  selected: number;
  activates: string;
  sorts: string;
  sorted_by: number;
  descending: boolean;
  more: string;
  style: "rows" | "figures";
}

export type Point = [number, number];

export interface Chart {
  type: "Chart";
  title: string;
  dots: Point[];
  line: Point[];
  up_labels: string[];
  across_labels: string[];
  summary: string;
  hollow: number[];
}

export interface Timeline {
  type: "Timeline";
  name: string;
  length: number;
  step: number;
  marks: [number, string][];
}

export interface Calendar {
  type: "Calendar";
  name: string;
  title: string;
  headings: string[];
  weeks: number[][];
  won: number[];
  tried: number[];
  last: number;
  today: number;
}

export interface Picture {
  type: "Picture";
  png: string;
  width: number;
  height: number;
  about: string;
  name: string;
}

export type Block = Picture | Text | Buttons | Choice | Field | Table | Chart | Timeline | Calendar;

export interface Header {
  title: string;
  counter: string;
  clock: string;
  mood: string;
  status: string;
  level: string;
  tools: Action[];
  race: { own: number; ghost: number; text: string } | null;
}

export interface Board {
  width: number;
  height: number;
  changed: number[] | null;
  looks: string;
  shapes: { sign: string; patches: number[] }[];
  dimmed: boolean;
  pressed: number[];
  cursor: number;
  cursor_shown: boolean;
  spoken: string;
  veil: string;
  status: string;
  remaining: number;
  resumable: boolean;
  is_sketch: boolean;
  /** For hexagons, the parity of the rows that lie half a patch to the right. */
  shifted?: number | null;
  /** Whether the outermost patches are only copies of the far edges. */
  rim?: boolean;
  pointer: { trail: Point[] } | null;
}

export interface Menu {
  type: "Menu";
  label: string;
  entries: (Action | Menu | null)[];
}

export interface Card {
  title: string;
  blocks: Block[];
  actions: Action[];
  place: string;
  apart?: boolean;
  leader: string;
}

export interface Dialog {
  number: number;
  kind: "inform" | "error" | "choice" | "text" | "open" | "save" | "folder" | "paste";
  title: string;
  text: string;
  actions: Action[];
  value: string;
  filters: [string, string[]][];
}

export interface Style {
  theme: string;
  patch_size: number;
  fit_window: boolean;
  side_card: boolean;
  animations: boolean;
  field: Point;
  hold_ms: number;
  refits: number;
}

/** A piece of one of the coach's signs. A unit is the side of a patch. */
export type Mark =
  | { type: "Words"; centre: Point; text: string; colour: string; size: number }
  | { type: "Stroke"; points: Point[]; colour: string; thickness: number; dashed: boolean }
  | (Filled & { type: "Polygon"; points: Point[] })
  | (Filled & { type: "Box" } & Record<"left" | "top" | "width" | "height" | "radius", number>);

interface Filled {
  fill: string;
  opacity: number;
  edge: string;
  thickness: number;
  dashed: boolean;
}

/** The parts that are enough to paint the game before Python is up. */
export interface Sketch {
  header: Header;
  board: Board;
  style: Style;
}

export interface View extends Sketch {
  menus?: Menu[];
  card?: Card | null;
  result?: Card | null;
  page?: Card | null;
  home?: Card | null;
  dialog?: Dialog | null;
  closed?: boolean;
  clipboard?: string;
  marks?: { level: Mark[]; turned: Mark[] };
  /** The keys that the game takes. */
  keys?: string[];
}

/** The board, and the other parts that have changed. */
export type Frame = Partial<View> & { board: Board };
