import { html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { readPackedText } from "../../engine/browser/site-scripts.ts";
import { note } from "../parts/note.ts";
import { heading, screenStyles } from "../screens/screen.ts";
import { base } from "../style/base.ts";
import { manualStyles } from "./manual.styles.ts";
import { MANUAL_FILE, manualHref, type ManualPages } from "./pages.ts";

const CONTENTS = {
  workbench: "The workbench",
  panels: "Panels",
  extrapolation: "Extrapolation",
  tissues: "Tissues",
  housekeeping: "Housekeeping",
  "input-formats": "Input formats",
  methods: "Methods",
  "third-party-notices": "Licences",
};

/** A page of the manual. Its HTML is the build's own, and holds nothing of the user's. */
@customElement("gw-manual-screen")
export class ManualScreen extends LitElement {
  /** The page, and after a colon a heading on it. */
  @property() place = "";

  @state() private pages?: ManualPages | "unreachable";

  static override styles = [base, screenStyles, manualStyles];

  /** The first update waits for the text, because the workbench takes its title from the page. */
  protected override async scheduleUpdate(): Promise<void> {
    this.pages ??= await readPackedText(MANUAL_FILE).then(
      (text) => JSON.parse(text) as ManualPages,
      () => "unreachable" as const,
    );
    await super.scheduleUpdate();
  }

  override firstUpdated(): void {
    const anchor = this.place.split(":")[1];
    const sought = anchor ? this.shadowRoot?.getElementById(anchor) : undefined;
    // The workbench gives this class the focus.
    sought?.classList.add("sought");
    sought?.scrollIntoView();
  }

  private article(page: string): TemplateResult {
    const { pages = {} } = this;
    if (pages === "unreachable") {
      return html`${heading("Manual", "")}
      ${note("error", "The manual could not be loaded. Check your connection, then reload.")}`;
    }
    return Object.hasOwn(pages, page)
      ? html`<article class="card">${unsafeHTML(pages[page])}</article>`
      : heading("The manual has no such page", "Choose one of those above.");
  }

  override render(): TemplateResult {
    const page = this.place.split(":")[0] || "workbench";
    const links = Object.entries(CONTENTS).map(
      ([name, title]) =>
        html`<a href=${manualHref(name)} aria-current=${name === page ? "page" : nothing}
          >${title}</a
        >`,
    );
    return html`<nav class="row" aria-label="Manual">
        ${links}<a href=${manualHref("readme", "manual")}>All pages</a>
      </nav>

      ${this.article(page)}`;
  }
}
