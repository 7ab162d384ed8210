// The buttons' pictures, each in a square of 100 units.

import { drawings, emblems, icons } from "../tables";

export function Icon({ name }: { name: string }) {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 100 100" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

export function Emblem({ name }: { name: string }) {
  const [background, sign] = emblems[name] ?? [];
  return sign ? (
    <span class="emblem" style={{ background }} aria-hidden="true">
      {sign in icons ? <Icon name={sign} /> : sign}
    </span>
  ) : null;
}

export function Smiley({ mood }: { mood: string }) {
  return (
    <svg class="smiley" viewBox="0 0 100 100" stroke-linecap="round" aria-hidden="true">
      {drawings[mood]?.map(([outline, stroke, width, fill]) => (
        <path
          key={outline}
          d={outline}
          stroke={stroke}
          stroke-width={width}
          fill={fill || "none"}
        />
      ))}
    </svg>
  );
}
