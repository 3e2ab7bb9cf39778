import { css } from "lit";

export const controls = css`
  button,
  input,
  select,
  textarea {
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-height: 36px;
    padding: 5px 13px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    color: var(--ink);
    font-size: 14px;
    font-weight: 550;
    line-height: 1.25;
    text-decoration: none;
    cursor: pointer;
    transition: background-color 0.12s;
  }
  :is(button, .button):hover {
    background: var(--sunken);
  }
  button:is(:disabled, [aria-disabled="true"]) {
    opacity: 0.5;
    cursor: default;
  }
  :is(button, .button).primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  :is(button, .button).primary:hover {
    background: var(--accent-hover);
  }
  :is(button, .button).quiet {
    padding-inline: 9px;
    border-color: transparent;
    color: var(--ink-soft);
  }
  :is(button, .button).quiet:not(:hover) {
    background: none;
  }
  :is(button, .button).tinted,
  button[aria-pressed="true"] {
    border-color: transparent;
    background: var(--accent-wash);
    color: var(--accent);
  }
  :is(button, .button).tinted:hover {
    border-color: var(--accent);
  }
  button[aria-expanded="true"] {
    border-color: var(--accent) !important;
    background: var(--accent-wash);
  }
  button.danger {
    border-color: transparent;
    background: var(--danger);
    color: var(--surface);
  }
  :is(button, .button).small {
    min-height: 30px;
    padding-block: 3px;
    font-size: 13px;
  }
  input:not([type="checkbox"], [type="range"]),
  select,
  textarea {
    min-width: 0;
    max-width: 100%;
    min-height: 36px;
    padding: 5px 10px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-small);
    background: var(--surface);
    font-size: 14px;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  select {
    --chevron: transparent 50%, var(--ink-soft) 50%;
    padding-right: 30px !important;
    background:
      linear-gradient(45deg, var(--chevron)) right 16px center / 5px 5px no-repeat,
      linear-gradient(-45deg, var(--chevron)) right 11px center / 5px 5px no-repeat var(--surface);
    appearance: none;
  }
  ::placeholder {
    color: var(--ink-soft);
    opacity: 1;
  }
  input:user-invalid {
    border-color: var(--danger) !important;
  }
  input[type="checkbox"] {
    flex: none;
    width: 17px;
    height: 17px;
    margin: 2px 0 0;
  }
  input[role="switch"] {
    width: 34px;
    height: 20px;
    margin-top: 1px;
    border-radius: 10px;
    background: radial-gradient(circle, var(--surface) 7px, transparent 8px) 0 / 20px no-repeat
      var(--line-strong);
    appearance: none;
    cursor: pointer;
    transition: background 0.12s;
  }
  input[role="switch"]:checked {
    background-color: var(--accent);
    background-position: 14px;
  }
  @media (forced-colors: active) {
    select,
    input[role="switch"] {
      appearance: auto;
    }
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  label {
    font-size: 14px;
    font-weight: 600;
  }
  .check {
    display: flex;
    align-items: flex-start;
    gap: 10px;
  }
  summary {
    width: fit-content;
    padding-block: 2px;
    border-radius: 4px;
    color: var(--accent);
    font-size: 14px;
    font-weight: 600;
    cursor: pointer;
  }
  details[open] > summary {
    margin-bottom: 14px;
  }
  dialog {
    width: min(520px, 100vw - 24px);
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: #0a101073;
  }
`;
