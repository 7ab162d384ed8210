import { useContext } from "preact/hooks";
import { _ } from "../language";
import { byTouch } from "../theme";
import type * as view from "../view";
import { Act } from "./buttons";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function Figures({ rows }: view.Table) {
  return (
    <dl class="figures">
      {rows.map(([name, value, meaning]) => (
        <div title={meaning}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Table(table: view.Table) {
  const act = useContext(Act);
  const { name, selected, activates, rows } = table;
  const activate = (row: number) => activates && act(activates, row);

  function onKeyDown(event: KeyboardEvent): void {
    const next = selected + (STEPS[event.key] ?? 0);
    if (event.target !== event.currentTarget) return;
    if (event.key === "Enter") activate(selected);
    else if (next !== selected && next in rows) {
      act(name, next);
      const body = (event.currentTarget as HTMLTableElement).tBodies[0];
      body?.rows[next]?.scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function choose(row: number): void {
    if (byTouch && row === selected) activate(row);
    else if (name) act(name, row);
  }

  return (
    <div class="table">
      <table {...(name ? { tabIndex: 0, role: "grid", onKeyDown } : {})}>
        <thead>
          <tr>
            {table.headings.map((_, column) => (
              <Heading table={table} column={column} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr
              aria-selected={name ? row === selected : undefined}
              onClick={() => choose(row)}
              onDblClick={() => byTouch || activate(row)}
            >
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {name && (
        <span class="spoken" role="status">
          {rows[selected]?.join(", ")}
        </span>
      )}
      {table.more && (
        <button type="button" onClick={() => act(table.more, 0)}>
          {_("Show more")}
        </button>
      )}
    </div>
  );
}

function Heading({ table, column }: { table: view.Table; column: number }) {
  const act = useContext(Act);
  const order = table.descending ? "descending" : "ascending";
  return (
    <th aria-sort={column === table.sorted_by ? order : undefined}>
      {table.sorts ? (
        <button type="button" onClick={() => act(table.sorts, column)}>
          {table.headings[column]}
        </button>
      ) : (
        table.headings[column]
      )}
    </th>
  );
}
