// The coach's signs, drawn over the board.

import type { Graphic } from "../view";
import { FONT, type Pen } from "./art";

/** `side` is a patch's, in the pen's units. */
export function drawGraphics(pen: Pen, graphics: Graphic[], side: number): void {
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  for (const graphic of graphics) {
    if (graphic.type === "Words") {
      Object.assign(pen, {
        font: `bold ${graphic.size * side}px ${FONT}`,
        fillStyle: graphic.colour,
      });
      pen.fillText(
        graphic.text,
        graphic.centre[0] * side,
        (graphic.centre[1] + graphic.size / 16) * side,
      );
      continue;
    }
    pen.beginPath();
    if (graphic.type === "Rectangle") {
      const { left, top, width, height, radius } = graphic;
      pen.roundRect(left * side, top * side, width * side, height * side, radius * side);
    } else graphic.points.forEach(([x, y]) => pen.lineTo(x * side, y * side));
    if (graphic.type !== "Stroke") {
      if (graphic.type === "Polygon") pen.closePath();
      Object.assign(pen, {
        fillStyle: graphic.fill || "transparent",
        globalAlpha: graphic.opacity,
      });
      pen.fill();
      pen.globalAlpha = 1;
    }
    pen.strokeStyle = (graphic.type === "Stroke" ? graphic.colour : graphic.edge) || "transparent";
    pen.lineWidth = graphic.thickness * side;
    pen.setLineDash(graphic.dashed ? [0.12 * side, 0.13 * side] : []);
    pen.stroke();
  }
}
