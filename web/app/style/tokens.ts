import { css } from "lit";

export type { ThemeName as Theme } from "../../charts/chart.ts";

/** Every colour and measure of the interface. The inherited `color-scheme` picks the theme. */
export const tokens = css`
  :host {
    --page: light-dark(#f7f7f4, #101415);
    --surface: light-dark(#ffffff, #181d1f);
    --sunken: light-dark(#f0f1ed, #222829);
    --line: light-dark(#e1e3dd, #2d3536);
    --line-strong: light-dark(#b4bab4, #566162);
    --ink: light-dark(#1a2323, #e7ecea);
    --ink-soft: light-dark(#54605f, #a3b0ad);
    --accent: light-dark(#0b6b64, #63cfc2);
    --accent-hover: light-dark(#08544f, #8adfd4);
    --accent-wash: light-dark(#e3f1ee, #173331);
    --on-accent: light-dark(#ffffff, #06211e);
    --grain: light-dark(#d99a1c, #e9b44c);
    --caution: light-dark(#734c00, #f0cb80);
    --caution-wash: light-dark(#fdf4de, #2e2714);
    --danger: light-dark(#a52a1d, #ffa79b);
    --danger-wash: light-dark(#fdece9, #38201d);
    --shadow: 0 8px 30px light-dark(#1a232326, #00000099);
    --radius: 12px;
    --radius-small: 7px;
    --sans:
      -apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif;
    --mono: ui-monospace, Menlo, Consolas, "Liberation Mono", monospace;
  }
`;
