// Each look of a patch, drawn once for a theme and a size.

import { faces, odds, type Palette, tile } from "../tables";
import { isDark } from "../theme";
import * as art from "./art";
import * as hexagons from "./hexagons";

export const PRESSED = -1;
export const CURSOR = -2;
const WHITE = "#ffffff";

export class Tiles {
  private readonly pictures = new Map<number, HTMLCanvasElement>();

  /** The size is in device pixels, and whole, so that no tile is ever scaled. */
  constructor(
    readonly palette: Palette,
    readonly size: number,
    readonly isHex = false,
  ) {}

  of(look: number): HTMLCanvasElement {
    let picture = this.pictures.get(look);
    if (!picture) {
      picture = document.createElement("canvas");
      picture.width = picture.height = this.size;
      const pen = picture.getContext("2d") as art.Pen;
      pen.scale(this.size / 100, this.size / 100);
      draw(pen, look, this.palette, this.isHex);
      this.pictures.set(look, picture);
    }
    return picture;
  }
}

function draw(pen: art.Pen, look: number, palette: Palette, isHex: boolean): void {
  const body = isHex ? hexagons : art;
  if (look === CURSOR) return body.ring(pen, palette.accent);
  pen.fillStyle = palette.window;
  if (!isHex) pen.fillRect(0, 0, 100, 100);
  if (look === PRESSED) return body.flat(pen, palette, palette.pressed);
  const [fill = WHITE, text = "", ink = WHITE, mined = null] = odds[look] ?? [];
  const glares = isDark(palette) && ink !== WHITE;
  if (look in odds) body.raised(pen, palette, glares ? art.shaded(fill, 0.42) : fill);
  else if (look === faces.COVERED || look === faces.FLAG) body.raised(pen, palette);
  else if (look === faces.CROSS) body.raised(pen, palette, tile.crossed);
  else {
    const isFatal = look === faces.EXPLODED || look === faces.TURNED_FATAL;
    body.flat(pen, palette, isFatal ? palette.danger : palette.open);
  }
  const scale = isHex ? tile.in_a_hexagon : 1;
  pen.transform(scale, 0, 0, scale, 50 * (1 - scale), 50 * (1 - scale));
  if (!(look in odds)) drawSign(pen, look, palette);
  else if (mined === null) art.lettering(pen, text, glares ? WHITE : ink, 42);
  else if (mined) art.draw(pen, "mine", WHITE, fill);
  else art.draw(pen, "tick", WHITE);
}

function drawSign(pen: art.Pen, look: number, palette: Palette): void {
  switch (look) {
    case faces.BLANK:
    case faces.COVERED:
      return;
    case faces.ZERO:
      return art.lettering(pen, "0", palette.faint_text);
    case faces.FLAG:
      return art.draw(pen, "flag", palette.flag, palette.pole);
    case faces.CROSS:
      return art.draw(pen, "cross", tile.cross);
    case faces.MINE:
      return art.draw(pen, "mine", palette.mine, palette.open);
    case faces.EXPLODED:
      return art.draw(pen, "mine", WHITE, palette.danger);
    case faces.WRONG_MARK:
      pen.globalAlpha = 0.55;
      art.draw(pen, "flag", palette.flag, palette.pole);
      pen.globalAlpha = 1;
      return art.draw(pen, "strike", palette.text);
    case faces.TURNED_SAFE:
      return art.lettering(pen, "-", palette.faint_text);
    case faces.TURNED_MINE:
      return art.lettering(pen, "M", palette.mine);
    case faces.TURNED_FATAL:
      return art.lettering(pen, "M", WHITE);
    default:
      return look > faces.FADED
        ? art.lettering(pen, String(look - faces.FADED), palette.faint_text, 38)
        : art.lettering(pen, String(look), palette.numbers[look - 1] ?? palette.text);
  }
}
