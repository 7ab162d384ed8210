// The blocks that are drawn: a chart, a replay's timeline and a month.

import { useContext } from "preact/hooks";
import { _ } from "../language";
import { moments } from "../tables";
import type * as view from "../view";
import { Act } from "./buttons";

const FEW_DOTS = 40;
/** The share of a timeline that a badge covers. */
const BADGE = 0.075;

const percent = (share: number) => `${100 * share}%`;

export function Chart(chart: view.Chart) {
  const { title, dots, line, up_labels, across_labels, summary, capped } = chart;
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      {dots.length ? (
        <div role="img" aria-label={summary}>
          <div class="up">
            {up_labels.map((label) => (
              <span>{label}</span>
            ))}
          </div>
          <svg>
            {up_labels.map((_label, index) => {
              const y = percent(index / (up_labels.length - 1));
              return <line class="rule" x2="100%" y1={y} y2={y} />;
            })}
            {dots.map(([x, y]) => (
              <circle cx={percent(x)} cy={percent(1 - y)} r={dots.length > FEW_DOTS ? 2 : 3.5} />
            ))}
            {capped.map((x) => (
              <svg x={percent(x)} overflow="visible">
                <polygon points="-5,2 0,-9 5,2" fill="currentColor" />
              </svg>
            ))}
            <svg viewBox="0 0 1 1" preserveAspectRatio="none">
              <polyline points={line.map(([x, y]) => `${x},${1 - y}`).join(" ")} />
            </svg>
          </svg>
          <div class="across">
            {across_labels.map((label) => (
              <span>{label}</span>
            ))}
          </div>
        </div>
      ) : (
        <p class="faint">{summary}</p>
      )}
    </figure>
  );
}

export function Timeline({ name, length, step, marks, chances }: view.Timeline) {
  const act = useContext(Act);
  const corners = chances.map(([at, chance]) => `${at},${1 - chance}`).join(" ");
  // Where moments crowd, the worst has the badge.
  const badges: [number, string][] = [];
  for (const mark of marks) {
    if (badges.every(([other]) => Math.abs(other - mark[0]) > BADGE * length)) badges.push(mark);
  }
  return (
    <div class={`timeline ${chances.length ? "graphed" : ""}`}>
      <div>
        {chances.length > 0 && (
          <svg viewBox={`0 0 ${length || 1} 1`} preserveAspectRatio="none" role="img">
            <title>{_("Your win chance along the game")}</title>
            <polygon points={`${chances[0]?.[0]},1 ${corners} ${chances.at(-1)?.[0]},1`} />
            <polyline points={corners} />
            <line x1={step} x2={step} y2="1" />
          </svg>
        )}
        {badges.map(([at, kind]) => (
          <button
            type="button"
            tabIndex={-1}
            class={kind}
            style={{ left: percent(at / (length || 1)), background: moments[kind]?.fill }}
            title={momentTitle(kind, at + 1)}
            onClick={() => act(name, at)}
          >
            {moments[kind]?.letter}
          </button>
        ))}
      </div>
      <input
        type="range"
        aria-label={_("Move")}
        max={length}
        value={step}
        onInput={(event) => act(name, event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function Calendar(calendar: view.Calendar) {
  const { name, title, headings, weeks, last, today } = calendar;
  const act = useContext(Act);
  const kinds = ["starred", "won", "late", "tried"] as const;
  const resultOf = (day: number) =>
    kinds.find((kind) => calendar[kind].includes(day)) ?? (day === today ? "today" : "");
  const words = {
    starred: "★",
    won: _("won"),
    late: _("late"),
    tried: _("tried"),
    today: _("today"),
    "": "",
  };
  return (
    <div class="calendar">
      <h3>{title}</h3>
      {headings.map((heading) => (
        <small>{heading}</small>
      ))}
      {weeks.flat().map((day) =>
        day ? (
          <button
            type="button"
            class={resultOf(day)}
            disabled={day > last}
            onClick={() => act(name, day)}
          >
            {day}
            <small>{words[resultOf(day)]}</small>
          </button>
        ) : (
          <span />
        ),
      )}
    </div>
  );
}

function momentTitle(kind: string, number: number): string {
  if (kind === "mistake") return _("A mistake at move {number}", { number });
  if (kind === "guess") return _("A guess at move {number}", { number });
  return _("A long pause at move {number}", { number });
}
