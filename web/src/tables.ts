// What `frontends/web/tables.py` gives the build, so that no colour or code is written twice.

import type { Animations, Point, Sketch, Tile } from "./view";

type Colour = "window" | "panel" | "text" | "faint_text" | "accent" | "edge" | "success" | "danger";
type PatchColour = "covered" | "covered_light" | "covered_shade" | "pressed" | "open";
type Face = "BLANK" | "COVERED" | "FLAG" | "CROSS" | "ZERO" | "MINE" | "EXPLODED" | "WRONG_MARK";
type TurnedFace = "TURNED_SAFE" | "TURNED_MINE" | "TURNED_FATAL";

export type Palette = Record<Colour | PatchColour | "mine" | "flag" | "pole", string> & {
  numbers: string[];
  bevelled: boolean;
};

interface Language {
  /** What a first visit shows while Python loads. */
  first: Sketch;
  messages: Record<string, string>;
}

declare const TABLES: {
  palettes: Record<string, Palette> & Record<"light" | "dark", Palette>;
  faces: Record<Face | TurnedFace | "FADED", number>;
  odds: Record<number, [fill: string, text: string, ink: string, mined: boolean | null]>;
  signs: Record<string, { fill: string; ink: string; dashed: boolean }>;
  moments: Record<string, { letter: string; fill: string }>;
  hexagon: { corners: Point[]; height: number; pitch: number };
  faint: number;
  drawings: Record<string, [outline: string, stroke: string, width: number, fill: string][]>;
  icons: Record<string, string>;
  emblems: Record<string, [colour: string, sign: string]>;
  tile: Tile;
  animations: Animations;
  sounds: Record<"loudness" | "attack_ms" | "fades_to", number> & {
    tunes: Record<string, [starts_ms: number, hertz: number, lasts_ms: number][]>;
  };
  languages: Record<string, Language> & { en: Language };
};

export const { palettes, faces, odds, signs, moments, hexagon, faint, languages } = TABLES;
export const { drawings, icons, emblems, tile, animations, sounds } = TABLES;
