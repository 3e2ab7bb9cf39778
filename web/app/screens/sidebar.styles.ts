import { css } from "lit";

export const sidebarStyles = css`
  nav {
    display: grid;
    grid-template: auto minmax(120px, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .top {
    padding: 16px 10px 12px 18px;
  }
  .lists {
    padding: 2px 10px 12px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  /* Given the height, the questions stay in view, and the data and the results share the rest. */
  @media (min-height: 740px) {
    .lists {
      display: flex;
      flex-direction: column;
      padding-bottom: 0;
    }
    .lists > * {
      flex: none;
    }
    .lists > .shelf {
      flex: 1 1 0;
      max-height: max-content;
      overflow-y: auto;
      scrollbar-width: thin;
    }
  }
  li a {
    display: flex;
    align-items: flex-start;
    gap: 11px;
    padding: 6px 10px;
    border-radius: var(--radius-small);
    color: var(--ink);
    font-size: 14px;
    line-height: 20px;
    text-decoration: none;
    outline-offset: -2px;
  }
  li .icon {
    margin-top: 1px;
    color: var(--ink-soft);
  }
  li a:hover {
    background: var(--sunken);
  }
  li a[aria-current],
  li a[aria-current] .icon {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font-size: 12px;
    font-weight: 400;
    line-height: 16px;
  }
  .group {
    min-height: 35px;
    margin: 6px -10px 0;
    padding: 4px 10px 0 20px;
    border-top: 1px solid var(--line);
    color: var(--ink-soft);
    font-size: 12.5px;
    font-weight: 650;
  }
  .lists .help {
    padding-inline: 10px;
  }
  .footer {
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: 8px 10px 12px;
    border-top: 1px solid var(--line);
  }
  .footer > * {
    display: flex;
    align-items: center;
    justify-content: flex-start;
    gap: 8px;
    font-weight: 400;
    white-space: nowrap;
  }
  .footer > button.quiet {
    padding-right: 0;
  }
  .footer > :nth-child(n + 3) {
    grid-column: span 2;
  }
  .footer p {
    padding: 6px 0 0 10px;
    color: var(--accent);
  }
`;
