import { useContext, useEffect, useRef } from "preact/hooks";
import { _ } from "../language";
import { byTouch } from "../theme";
import type * as view from "../view";
import { Act } from "./buttons";

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

const rankOf = ({ main }: view.Table, column: number) =>
  main.length && !main.includes(column) ? "minor" : undefined;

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
  const chosen = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (selected) chosen.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const activate = (row: number) => activates && act(activates, row);

  function onKeyDown(event: KeyboardEvent): void {
    const next = selected + (STEPS[event.key] ?? 0);
    if (event.target !== event.currentTarget) return;
    if (event.key === "Enter") activate(selected);
    else if (next !== selected && next in rows) act(name, next);
    else return;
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
              ref={row === selected ? chosen : undefined}
              aria-selected={name ? row === selected : undefined}
              onClick={() => choose(row)}
              onDblClick={() => byTouch || activate(row)}
            >
              {cells.map((cell, column) => (
                <td class={rankOf(table, column)}>{cell.replace(/(\d) s$/, "$1\u00a0s")}</td>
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
    <th class={rankOf(table, column)} aria-sort={column === table.sorted_by ? order : undefined}>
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
