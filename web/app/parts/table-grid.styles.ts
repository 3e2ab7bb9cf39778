import { css } from "lit";

export const ROW_HEIGHT = 32;
export const TICK_WIDTH = 30;

export const gridStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  /* Scroll bars may be hidden, so a shade tells that there are more columns. */
  .more {
    z-index: 3;
    grid-area: 1 / 1;
    justify-self: end;
    width: 28px;
    border-radius: 0 var(--radius-small) var(--radius-small) 0;
    background: linear-gradient(to right, transparent, light-dark(#1a23232e, #000000a0));
    pointer-events: none;
  }
  [role="grid"] {
    grid-area: 1 / 1;
    max-height: calc(var(--rows, 13.5) * ${ROW_HEIGHT}px);
    overflow: auto;
    overflow-anchor: none;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
    background: var(--surface);
    font-size: 13.5px;
    font-variant-numeric: tabular-nums;
  }
  .whole {
    padding: 8px 12px 0;
    font-size: 13.5px;
  }
  .sheet {
    position: relative;
    min-width: 100%;
    overflow: clip;
  }
  [role="row"] {
    position: absolute;
    width: 100%;
    height: ${ROW_HEIGHT}px;
    border-top: 1px solid var(--line);
    background: var(--surface);
    line-height: ${ROW_HEIGHT - 1}px;
  }
  [role="row"]:hover {
    background: var(--page);
  }
  [role="row"][aria-selected="true"] {
    background: var(--accent-wash);
  }
  [role="row"].head {
    position: sticky;
    top: 0;
    z-index: 2;
    border: 0;
    background: var(--sunken);
    font-weight: 600;
    cursor: pointer;
    user-select: none;
  }
  .cell {
    position: absolute;
    top: 0;
    display: flex;
    align-items: center;
    gap: 4px;
    height: 100%;
    padding-inline: 12px;
  }
  .cell.first {
    position: sticky;
    z-index: 1;
    background: inherit;
  }
  .cell.number {
    justify-content: end;
  }
  [aria-sort]::after {
    content: "↑" / "";
    color: var(--accent);
  }
  [aria-sort="descending"]::after {
    content: "↓" / "";
  }
  :focus-visible .active {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .gene {
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
  .gene:hover {
    text-decoration: underline;
  }
  .tick {
    display: grid;
    flex: none;
    place-content: center;
    width: ${TICK_WIDTH}px;
    height: 100%;
    margin-left: -8px;
    cursor: pointer;
  }
  .tick::before {
    content: "";
    width: 13px;
    height: 13px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    font-size: 11px;
    line-height: 13px;
    text-align: center;
  }
  .head .tick {
    visibility: hidden;
  }
  [aria-selected="true"] .tick::before {
    content: "✓" / "";
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
`;
