import { css } from "lit";

export const manualStyles = css`
  :host {
    max-width: 940px;
  }
  nav.row {
    gap: 4px;
    margin-bottom: 16px;
    font-size: 13.5px;
    font-weight: 550;
  }
  nav a {
    padding: 6px 13px;
    border-radius: 16px;
    color: var(--ink-soft);
    text-decoration: none;
  }
  nav a:hover {
    background: var(--sunken);
  }
  nav a[aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
  }

  article {
    line-height: 1.6;
  }
  article > * + * {
    margin: 14px 0 0;
  }
  article > :is(h2, h3) {
    margin-top: 32px;
    outline: none;
    scroll-margin-top: 72px;
  }
  li + li {
    margin-top: 4px;
  }
  img {
    max-width: 100%;
    border: 1px solid var(--line);
    border-radius: var(--radius-small);
  }
  code {
    font: 0.88em var(--mono);
  }
  :not(pre) > code {
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--sunken);
  }
  pre {
    padding: 12px 14px;
    overflow-x: auto;
    border-radius: var(--radius-small);
    background: var(--sunken);
  }
  table {
    display: block;
    overflow-x: auto;
    border-collapse: collapse;
    font-size: 14px;
  }
  th,
  td {
    min-width: 4.5em;
    padding: 6px 18px 6px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  td:first-child code {
    white-space: nowrap;
  }
`;
