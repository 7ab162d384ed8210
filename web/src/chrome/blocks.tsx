// The blocks that every card and page is made of.

import { useContext, useState } from "preact/hooks";
import { keyName } from "../keys";
import { signs } from "../tables";
import type * as view from "../view";
import { Act, ButtonRow, Switch, Tiles, words } from "./buttons";
import { Calendar, Chart, Timeline } from "./diagrams";
import { Figures, Table } from "./tables";

/** A block keeps its element while it is of the same kind, and so its focus and its drag. */
export function Blocks({ blocks }: { blocks: view.Block[] }) {
  const keyOf = (block: view.Block, index: number) =>
    "name" in block && block.name ? block.name : `${block.type} ${index}`;
  return (
    <>
      {blocks.map((block, index) => (
        <Block key={keyOf(block, index)} block={block} />
      ))}
    </>
  );
}

function Block({ block }: { block: view.Block }) {
  switch (block.type) {
    case "Text":
      return <Text {...block} />;
    case "Buttons":
      if (block.actions[0] && block.actions[0].checked !== null) {
        return <Switch action={block.actions[0]} />;
      }
      return block.style === "tiles" ? <Tiles {...block} /> : <ButtonRow {...block} />;
    case "Choice":
      return block.style === "tabs" ? <Tabs {...block} /> : <Choice {...block} />;
    case "Field":
      return <Field {...block} />;
    case "Table":
      return block.style === "figures" ? <Figures {...block} /> : <Table {...block} />;
    case "Picture":
      return <Picture {...block} />;
    case "Chart":
      return <Chart {...block} />;
    case "Timeline":
      return <Timeline {...block} />;
    case "Calendar":
      return <Calendar {...block} />;
  }
}

function Text({ text, style, spans, spoken }: view.Text) {
  if (style === "heading") return <h3>{text}</h3>;
  const letters = Array.from(text); // Python counts code points.
  const between = (start = 0, end?: number) => letters.slice(start, end).join("");
  const parts = spans.map(({ start, end, sign }, index) => (
    <>
      {between(spans[index - 1]?.end, start)}
      <mark
        class={signs[sign]?.dashed ? "dashed" : undefined}
        style={{ background: signs[sign]?.fill, color: signs[sign]?.ink }}
      >
        {between(start, end)}
      </mark>
    </>
  ));
  return (
    <p class={style}>
      <span aria-hidden={Boolean(spoken)}>
        {parts}
        {between(spans.at(-1)?.end)}
      </span>
      {spoken && <span class="spoken">{spoken}</span>}
    </p>
  );
}

function Picture({ png, about, width, height, name }: view.Picture) {
  const act = useContext(Act);

  function sendSpot({ clientX, clientY, currentTarget }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    act(name, [(clientX - box.left) / box.width, (clientY - box.top) / box.height]);
  }

  return (
    <img
      src={`data:image/png;base64,${png}`}
      alt={about}
      width={width}
      height={height}
      class={name ? "aimed" : undefined}
      onClick={name ? sendSpot : undefined}
    />
  );
}

function Tabs({ name, options, chosen }: view.Choice) {
  const act = useContext(Act);
  return (
    <div class="tabs">
      {options.map((option, index) => (
        <button type="button" aria-pressed={index === chosen} onClick={() => act(name, index)}>
          {words(option)}
        </button>
      ))}
    </div>
  );
}

function Choice({ name, label, options, chosen }: view.Choice) {
  const act = useContext(Act);
  return (
    <label class="labelled">
      <b>{words(label)}</b>
      <select
        name={name}
        value={chosen}
        onChange={(event) => act(name, event.currentTarget.selectedIndex)}
      >
        {options.map((option, index) => (
          <option value={index}>{option}</option>
        ))}
      </select>
    </label>
  );
}

function Field({ name, label, value, kind, placeholder }: view.Field) {
  const act = useContext(Act);
  const [typed, setTyped] = useState(value); // It is the player's, and is never written over.

  function takeKey(event: KeyboardEvent): void {
    if (/^(Tab|Escape|Shift|Control|Alt|Meta)$/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    act(name, keyName(event));
  }

  return (
    <label class="labelled">
      <b>{words(label)}</b>
      <input
        name={name}
        value={typed}
        placeholder={placeholder}
        autocomplete="off"
        inputMode={kind === "number" ? "numeric" : "text"}
        onFocus={(event) => event.currentTarget.select()}
        onKeyDown={kind === "key" ? takeKey : undefined}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          act(name, currentTarget.value);
        }}
      />
    </label>
  );
}
