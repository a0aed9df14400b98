import {
  formatPattern,
  LifeError,
  type Bounds,
  type Pattern,
  type PatternFormat,
} from "@parlour/life";
import { Face } from "./controls/face.ts";
import type { Journal } from "./journal.ts";
import { replay } from "./replay.ts";
import { spanning } from "./view/camera.ts";
import type { Source } from "./worker/read.ts";
import type { RunningRule } from "./worker/session.ts";
import { DEFAULT_SPEED, NO_CELLS } from "./run/runner.ts";

/** The events of a `<life-viewer>`. None bubbles. */
export interface LifeViewerEventMap extends HTMLElementEventMap {
  /** The cells, the generation or the rule have changed: as often as every frame, while it plays. */
  change: Event;
  /** A step, a pause, a stroke or another edit is over, or was undone: the time to store `journal`. */
  commit: Event;
  /** It has begun to play. */
  play: Event;
  /** It has stopped playing. */
  pause: Event;
  /** A pattern could not be loaded, or something that the user asked for failed. */
  error: ErrorEvent;
}

const PROPERTIES = ["src", "editable", "pattern", "speed", "stride", "marks"] as const;
const MAX_PIXELS = 2 ** 27;

/** `HTMLElement`, where there is one: a server must still be able to import this. */
const Base: typeof HTMLElement =
  (globalThis as Partial<typeof globalThis>).HTMLElement ?? (Object as never);

/**
 * `<life-viewer>`: shows a pattern from its `src` or its text, and runs it in a worker. Its other
 * attributes are `autoplay`, `editable`, `rule`, `speed` and `controls`.
 */
export class LifeViewerElement extends Base {
  /** @internal */
  static readonly observedAttributes = ["src", "rule", "speed", "editable", "controls"];

  readonly #face = new Face(this);
  readonly #text = new MutationObserver(() => this.#reload());
  /** What `pattern` was set to. It stands until `src` or the text changes. */
  #given: Pattern | string | undefined;
  #loading: Promise<void> | undefined;
  #fetching: AbortController | undefined;
  #marks: readonly Bounds[] = [];
  #known: { start: string; journal: Journal; pattern: Pattern } | undefined;

  /** Use `document.createElement("life-viewer")`, or write the tag. */
  constructor() {
    super();
    this.#text.observe(this, { childList: true, characterData: true, subtree: true });
  }

  /** Resolves once the pattern is loaded, and rejects with the error that is shown if it cannot be. */
  get ready(): Promise<void> {
    if (this.#text.takeRecords().length > 0) this.#reload();
    return (this.#loading ??= this.#load());
  }

  /** The generation that is shown. */
  get generation(): bigint {
    return this.#face.runner.status.generation;
  }

  /** How many cells there are. */
  get population(): bigint {
    return this.#face.runner.status.population;
  }

  /** The rule that is running. */
  get currentRule(): RunningRule {
    return this.#face.runner.status.rule;
  }

  /** The attribute: the address of a pattern file. */
  get src(): string {
    return this.getAttribute("src") ?? "";
  }

  set src(address: string) {
    this.setAttribute("src", address);
  }

  /** The attribute: whether the cells can be edited. */
  get editable(): boolean {
    return this.hasAttribute("editable");
  }

  set editable(isEditable: boolean | "") {
    // A template's bare attribute comes as empty text.
    this.toggleAttribute("editable", isEditable === "" || isEditable);
  }

  /** Whether it is playing. One that is out of sight is still playing, but rests. */
  get playing(): boolean {
    return this.#face.runner.isPlaying;
  }

  /**
   * The cells as they are now. They are worked out on the page's thread, so for a large pattern
   * prefer {@link LifeViewerElement.format}. Set it to a pattern, or a file's text, to load that.
   */
  get pattern(): Pattern {
    const [{ start }, { journal }] = [this.#face.runner, this];
    if (this.#known?.start !== start || this.#known.journal !== journal) {
      this.#known = { start, journal, pattern: replay(start, journal) };
    }
    return this.#known.pattern;
  }

  set pattern(pattern: Pattern | string) {
    this.#text.takeRecords();
    this.#reload(pattern);
  }

  /** Steps a second, 20 by default. `Infinity` is as many as the machine can make. */
  get speed(): number {
    return this.#face.runner.speed;
  }

  set speed(speed: number | string) {
    if (!(Number(speed) > 0)) throw refusal("speed must be a number above 0", speed);
    this.#face.runner.speed = Number(speed);
    this.#face.update();
  }

  /** The generations in a step, 1 by default. */
  get stride(): bigint {
    return this.#face.runner.stride;
  }

  set stride(generations: number | bigint) {
    const stride = whole("stride", generations);
    if (stride < 1n) throw refusal("stride must be 1 or more", generations);
    this.#face.runner.stride = stride;
  }

  /** Rectangles of cells that are outlined in the accent colour. */
  get marks(): readonly Bounds[] {
    return this.#marks;
  }

  set marks(areas: readonly Bounds[]) {
    this.#marks = areas.map(checkArea);
    this.#face.viewport.outline("marks", this.#marks);
  }

  /** What has happened since the pattern was loaded. {@link LifeViewerElement.restore} takes it back. */
  get journal(): Journal {
    return this.#face.runner.status.journal;
  }

  /** Starts to play. */
  play(): void {
    this.#runner.play();
  }

  /** Stops playing, at the generation that is shown. */
  pause(): void {
    this.#face.runner.pause();
  }

  /** Pauses, and ends any `step` or `restore` at the generation that it has reached. */
  stop(): void {
    this.#face.runner.stop();
  }

  /** Pauses, and runs some generations: one step by default. A negative number goes back. */
  async step(generations: number | bigint = this.stride): Promise<void> {
    await this.#runner.step(whole("generations", generations));
  }

  /** Goes back to the cells as they were last drawn, and from there to the start. */
  reset(): Promise<void> {
    return this.#runner.reset();
  }

  /**
   * Runs the same cells under another rule, or on another grid. `table` is the text of the rule's
   * `.rule` file, if it needs one. A torus is cut open where that splits the least.
   */
  setRule(rule: string, table?: string): Promise<void> {
    return this.#runner.act((call) => call("setRule", rule, table));
  }

  /**
   * Goes to the state in a journal of this pattern, and forgets what could be undone. It resolves to
   * `false` if it was stopped on the way.
   */
  restore(journal: Journal): Promise<boolean> {
    this.#face.editor.select(undefined);
    return this.#runner.restore(journal);
  }

  /** Shows some rectangles of cells. With none it shows every cell, and follows them as they spread. */
  fit(areas: readonly Bounds[] = []): void {
    this.#face.viewport.fit(areas.length > 0 ? areas.map(checkArea).reduce(spanning) : undefined);
  }

  /** Zooms about the middle: in above 1, and out below. */
  zoom(factor: number): void {
    if (!(factor > 0)) throw refusal("factor must be a number above 0", factor);
    this.#face.viewport.zoomBy(factor);
  }

  /** The cells as a file's text, RLE by default. It is written in the worker. */
  format(format?: PatternFormat): Promise<string> {
    return this.#runner.run((call) => call("format", format));
  }

  /**
   * Pictures of all the cells, now and after each of the next steps, `count` in all. They are of one
   * size, at most `side` pixels each way. The viewer stays where it is.
   */
  async pictures(count = 1, side = 1024): Promise<ImageData[]> {
    if (whole("count", count) < 1n || whole("side", side) < 1n || count * side ** 2 > MAX_PIXELS) {
      throw refusal("count × side² must be from 1 to 2^27", `${count} × ${side}²`);
    }
    const film = { count, width: side, height: side, stride: this.stride, theme: this.#face.theme };
    return this.#runner.look((call) => call("pictures", film));
  }

  /** Listens as any element does, with the types of {@link LifeViewerEventMap}. */
  declare addEventListener: (<Type extends keyof LifeViewerEventMap>(
    type: Type,
    listener: (this: LifeViewerElement, event: LifeViewerEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  /** @internal */
  connectedCallback(): void {
    // A property that was set before the element was defined hides its accessor.
    for (const name of PROPERTIES.filter((each) => Object.hasOwn(this, each))) {
      const value = this[name];
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#face.arrange();
    document.addEventListener("paste", this.#face.paste);
    // One that was taken out of the page makes its session again.
    queueMicrotask(() => this.#runner.open());
  }

  /** @internal */
  disconnectedCallback(): void {
    document.removeEventListener("paste", this.#face.paste);
    queueMicrotask(() => this.isConnected || this.#face.runner.close());
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before) return;
    if (name === "src") this.#reload();
    else if (name === "rule") this.#reload(this.#given);
    else if (name === "speed") this.speed = Number(value) > 0 ? Number(value) : DEFAULT_SPEED;
    else this.#face.arrange();
  }

  /** The runner, with any load that is due put ahead of what it is asked next. */
  get #runner() {
    void this.ready;
    return this.#face.runner;
  }

  #reload(given?: Pattern | string): void {
    [this.#given, this.#loading] = [given, undefined];
    // Attributes that are set one after another make one load.
    queueMicrotask(() => void (this.isConnected && this.ready));
  }

  #load(): Promise<void> {
    const { runner, viewport, editor, attempt } = this.#face;
    this.#fetching?.abort();
    const { signal } = (this.#fetching = new AbortController());
    const loading = runner
      .load(async () => ({
        ...(await this.#read(signal)),
        rule: this.getAttribute("rule") ?? undefined,
      }))
      .then(
        () => {
          editor.select(undefined);
          viewport.restart();
        },
        (error: unknown) => {
          if (signal.aborted) return this.ready;
          runner.pause();
          throw error;
        },
      );
    if (this.hasAttribute("autoplay")) runner.play();
    attempt(loading.catch((error: unknown) => signal.aborted || Promise.reject(error as Error)));
    return loading;
  }

  async #read(signal: AbortSignal): Promise<Source> {
    const [given, src] = [this.#given, this.getAttribute("src")];
    if (typeof given === "string") return { file: given };
    if (given !== undefined) return { file: formatPattern(given, "macrocell") };
    if (src) {
      const response = await fetch(src, { signal }).catch(() => undefined);
      if (response?.ok) return { file: await response.arrayBuffer(), address: response.url };
      const cause = response
        ? `the server answered ${response.status}`
        : "there was no answer that this page may read";
      throw new Error(`${src} could not be fetched: ${cause}`);
    }
    // The parser may not have reached the text yet.
    if (document.readyState === "loading") {
      await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
    }
    return { file: this.textContent.trim() || NO_CELLS };
  }
}

function refusal(rule: string, value: unknown): LifeError {
  return new LifeError("INVALID_ARGUMENT", `${rule}, not ${String(value)}`);
}

function whole(name: string, value: unknown): bigint {
  if (typeof value === "bigint" || Number.isInteger(value)) return BigInt(value as number);
  throw refusal(`${name} must be a whole number or a bigint`, value);
}

function checkArea({ x, y, width, height }: Bounds): Bounds {
  return {
    x: whole("x", x),
    y: whole("y", y),
    width: whole("width", width),
    height: whole("height", height),
  };
}
