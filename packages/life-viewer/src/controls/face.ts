import { Runner, type News } from "../run/runner.ts";
import { readTheme, type Theme } from "../view/theme.ts";
import { Viewport } from "../view/viewport.ts";
import type { Group, Parts } from "./commands.ts";
import { listenForCursor } from "./cursor.ts";
import { Editor } from "./editor.ts";
import { listenForGestures } from "./gestures.ts";
import { assign, countOf, element } from "./markup.ts";
import { Notices } from "./notices.ts";
import styles from "./style.css";
import { Toolbar } from "./toolbar.ts";

const GROUPS: readonly Group[] = [
  "play",
  "speed",
  "view",
  "history",
  "tools",
  "selection",
  "status",
];
const EDITING: readonly Group[] = ["history", "tools", "selection"];
/** While a viewer plays, its figures change this often, in milliseconds. */
const FIGURES_EVERY = 200;

const HELP = {
  watching: "Space plays. Arrows pan.",
  editing:
    "Space plays. Arrows move a cursor, Enter draws and Delete erases. Shift with an arrow pans, or with the Select tool selects.",
};

let sheet: CSSStyleSheet | undefined;

/** All that is inside the element, wired together. */
export class Face implements Parts {
  readonly runner: Runner;
  readonly viewport: Viewport;
  readonly editor: Editor;
  readonly #host: HTMLElement;
  readonly #toolbar: Toolbar;
  readonly #notices: Notices;
  readonly #voice = element("div", { class: "unseen", "aria-live": "polite" });
  readonly #help = element("div", { id: "help", hidden: "" });
  readonly #swatch = element("i", { class: "swatch" });
  #updatedAt = 0;

  constructor(host: HTMLElement) {
    const canvas = element("canvas", {
      tabindex: "0",
      role: "application",
      "aria-label": "Board",
      "aria-describedby": "help",
    });
    this.#host = host;
    this.runner = new Runner(
      (news) => this.#hear(news),
      this.fail,
      (warning) => this.#notices.showError(warning),
    );
    this.viewport = new Viewport(canvas, (window, colors) =>
      this.runner.frame(window, colors).catch(() => undefined),
    );
    this.editor = new Editor(this.runner, this.viewport, this.attempt);
    this.#toolbar = new Toolbar(this);
    this.#notices = new Notices(this.runner);

    const root = host.attachShadow({ mode: "open" });
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    const inside = [canvas, this.#swatch, this.#voice, this.#help, this.#notices.node];
    root.append(element("div", { class: "board", part: "board" }, ...inside), this.#toolbar.node);

    const isEditable = () => host.hasAttribute("editable");
    listenForGestures(this.viewport, () => (isEditable() ? this.editor : undefined));
    listenForCursor(this, isEditable);
    host.addEventListener("keydown", (event) => this.#press(event));
    this.#swatch.ontransitionend = () => this.viewport.setTheme(this.theme);
    new IntersectionObserver((entries) => {
      const isSeen = entries.at(-1)?.isIntersecting ?? false;
      if (isSeen) this.viewport.setTheme(this.theme);
      this.viewport.see(isSeen);
      this.runner.see(isSeen);
    }).observe(canvas);
  }

  get theme(): Theme {
    return readTheme(this.#swatch);
  }

  /** Shows the controls that the element's attributes ask for. */
  arrange(): void {
    const asked = this.#host.getAttribute("controls")?.trim();
    const isEditable = this.#host.hasAttribute("editable");
    const isShown = (group: Group) =>
      (!asked || asked.split(/\s+/).includes(group)) && (isEditable || !EDITING.includes(group));
    if (!isEditable) this.editor.select(undefined);
    this.#help.textContent = HELP[isEditable ? "editing" : "watching"];
    this.#toolbar.show(GROUPS.filter(isShown));
    this.update();
  }

  update(): void {
    this.#updatedAt = performance.now();
    const tool = this.#host.hasAttribute("editable") ? this.editor.tool : "pan";
    assign(this.viewport.canvas.dataset, { tool });
    this.#toolbar.update();
    this.#notices.update();
  }

  readonly attempt = (work: unknown): void => {
    this.#notices.showError();
    this.update();
    Promise.resolve(work).catch(this.fail);
  };

  readonly say = (text: string): void => {
    this.#voice.textContent = text;
    this.update();
  };

  readonly fail = (error: unknown): void => {
    const message = error instanceof Error ? error.message : String(error);
    this.#notices.showError(message);
    this.#host.dispatchEvent(new ErrorEvent("error", { error, message }));
  };

  /** Browsers send a paste to the document, and not to a canvas that has the focus. */
  readonly paste = (event: ClipboardEvent): void => {
    if (!this.#host.hasAttribute("editable") || !this.#host.matches(":focus-within")) return;
    event.preventDefault();
    this.attempt(this.editor.paste(event.clipboardData?.getData("text/plain") ?? ""));
  };

  #press(event: KeyboardEvent): void {
    const isTaken = event.defaultPrevented || event.composedPath()[0] instanceof HTMLSelectElement;
    if (isTaken && !event.ctrlKey && !event.metaKey) {
      event.stopPropagation();
      return;
    }
    if (event.key === "Escape" && (this.runner.jump ?? this.editor.selection)) {
      this.runner.stop();
      this.editor.select(undefined);
      this.update();
    } else if (!this.#toolbar.press(event)) return;
    // The page may have its own use for the key.
    event.stopPropagation();
    event.preventDefault();
  }

  #hear(news: News): void {
    const { isPlaying, jump, status } = this.runner;
    if (news === "commit" && !isPlaying) {
      this.say(
        `Generation ${countOf(status.generation)}, population ${countOf(status.population)}`,
      );
    }
    if (news !== "progress") this.#host.dispatchEvent(new Event(news));
    else this.viewport.refresh();
    const isOneOfMany = isPlaying && !jump && news !== "play";
    if (!isOneOfMany || performance.now() - this.#updatedAt > FIGURES_EVERY) this.update();
  }
}
