import type { Chart, Surface } from "./chart.ts";
import { FONT } from "./frame/text.ts";
import { THEMES } from "./frame/theme.ts";

/** `chosen` changes as the user chooses, so a menu that is kept remembers across redraws. */
export interface Menu {
  name: string;
  options: readonly string[];
  chosen: number;
  /** The chart itself names the choice, so an export need not. */
  isInChart?: boolean;
}

const wording = ({ name, options, chosen }: Menu) => `${name}: ${options[chosen]}`;

function menuElement(
  surface: Surface,
  menu: Menu,
  index: number,
  onChange: () => void,
): HTMLElement {
  const { ink, soft, paper, muted } = THEMES[surface.theme];
  if (menu.options.length === 1) {
    const text = Object.assign(document.createElement("span"), { textContent: wording(menu) });
    Object.assign(text.style, {
      color: soft,
      minWidth: "0",
      overflowWrap: "anywhere",
      alignSelf: "center",
    });
    return text;
  }
  const chevron = (angle: number, right: number) =>
    `linear-gradient(${angle}deg, transparent 50%, ${soft} 50%) right ${right}px center / 5px 5px no-repeat`;
  const label = document.createElement("label");
  const select = document.createElement("select");
  for (const option of menu.options) select.add(new Option(option));
  select.selectedIndex = menu.chosen;
  select.dataset.control = `menu-${index}`;
  select.addEventListener("change", () => {
    menu.chosen = select.selectedIndex;
    onChange();
  });
  Object.assign(label.style, {
    display: "flex",
    alignItems: "center",
    gap: "6px",
    maxWidth: "100%",
    font: "inherit",
    whiteSpace: "nowrap",
    color: soft,
  });
  Object.assign(select.style, {
    font: "inherit",
    width: "auto",
    minWidth: "0",
    minHeight: "30px",
    maxWidth: "340px",
    padding: "4px 24px 4px 8px",
    borderRadius: "6px",
    border: `1px solid ${muted}`,
    textOverflow: "ellipsis",
    color: ink,
    appearance: "none",
    background: `${chevron(45, 15)}, ${chevron(-45, 10)} ${paper}`,
  });
  label.append(menu.name, select);
  return label;
}

/** A chart under menus that choose what it shows. */
export function withMenus(
  surface: Surface,
  menus: Menu[],
  draw: (surface: Surface) => Chart,
): Chart {
  const div = () => document.createElement("div");
  const [element, bar, host] = [div(), div(), div()];
  let chart: Chart;
  const redraw = () => {
    const subject = menus
      .filter(({ isInChart }) => !isInChart)
      .map(wording)
      .join("; ");
    chart = draw({ width: surface.width, theme: surface.theme, subject });
    host.replaceChildren(chart.element);
    element.style.width = chart.element.style.width;
  };
  Object.assign(bar.style, {
    display: "flex",
    flexWrap: "wrap",
    gap: "6px 16px",
    padding: "2px 4px 8px",
    font: `13px ${FONT}`,
  });
  bar.append(...menus.map((menu, i) => menuElement(surface, menu, i, redraw)));
  element.append(bar, host);
  redraw();
  return { element, toSvg: () => chart.toSvg(), toPng: (scale) => chart.toPng(scale) };
}
