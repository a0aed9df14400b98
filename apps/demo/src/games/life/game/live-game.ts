import { proxy, transfer, wrap, type Remote } from "comlink";
import { messageOf } from "../../../shared/ui/message.ts";
import { createSignal } from "../../../shared/ui/signal.ts";
import type { Window } from "../board/camera.ts";
import { Viewport, type ViewportFrame } from "../board/viewport.ts";
import { withEngine } from "../engine/connect.ts";
import type { Pace } from "../engine/pacer.ts";
import type { Frame, Session, Status } from "../engine/session.ts";
import type { Game } from "../stored-game.ts";
import { withSample, type Sample } from "./trend.ts";

export interface Readings extends Status {
  /** Generations a second, while playing. */
  readonly rate: number | undefined;
}

/** All in milliseconds. Figures and the plot change less often than the board, to spare the page. */
const START_DELAY = 900;
const READINGS_EVERY = 100;
const TREND_EVERY = 400;
const RATE_OVER = 1500;
const SAVE_EVERY = 3000;

const FRAMES_A_SECOND = 60;
/** Up to this many steps a second, the figures change with every step. */
const READABLE_SPEED = 10;

/** The page's end of a game that runs in a worker: its canvas, its figures and its stored form. */
export class LiveGame {
  readonly viewport = new Viewport((window) => this.#fetchFrame(window));
  readonly readings = createSignal<Readings | undefined>(undefined);
  readonly trend = createSignal<readonly Sample[]>([]);
  /** Why the game could not be opened. */
  readonly failure = createSignal<string | undefined>(undefined);
  /** The game as it now stands, which may be ahead of what is stored. */
  game: Game;
  session: Remote<Session> | undefined;
  readonly #save: (game: Game) => void;
  #saved: Game;
  #samples: Sample[] = [];
  #recent: { time: number; generation: bigint }[] = [];
  readonly #doneAt = { readings: 0, trend: 0, save: 0 };

  constructor(game: Game, save: (game: Game) => void) {
    this.game = this.#saved = game;
    this.#save = save;
  }

  /** Starts the worker, and returns what saves the game and ends it. */
  connect(plays: boolean): () => void {
    const stop = new AbortController();
    const { signal } = stop;
    const { game } = this;
    const { start, actions, checkpoint, generation } = game;
    // The port holds what the user asks for while the worker starts, so that none of it is lost.
    const { port1, port2 } = new MessageChannel();
    const session = (this.session = wrap<Session>(port1));
    withEngine(signal, async (engine) => {
      const journal = { start, actions, checkpoint };
      await Promise.all([
        engine.open(journal, proxy(this.viewport.refresh), transfer(port2, [port2])),
        session.scheduler.setPace({ speed: game.speed, power: game.power }),
        session.replay(journal, generation === undefined ? undefined : BigInt(generation)),
      ]);
      if (plays) await session.scheduler.play(START_DELAY);
    }).catch((error: unknown) => {
      stop.abort();
      this.failure.set(messageOf(error));
    });
    addEventListener("pagehide", this.#store, { signal });
    document.addEventListener("visibilitychange", this.#store, { signal });
    signal.addEventListener("abort", () => {
      port1.close();
      this.session = undefined;
      this.readings.set(undefined);
    });
    return () => {
      this.#store();
      stop.abort();
    };
  }

  readonly togglePlay = (): void => {
    const scheduler = this.session?.scheduler;
    void (this.readings.get()?.isPlaying ? scheduler?.stop() : scheduler?.play());
  };

  setPace(change: Partial<Pace>): void {
    this.game = { ...this.game, ...change };
    this.#recent = [];
    void this.session?.scheduler.setPace({ speed: this.game.speed, power: this.game.power });
    this.#store();
  }

  readonly #store = (): void => {
    if (this.game !== this.#saved) this.#save((this.#saved = this.game));
  };

  async #fetchFrame(window: Window): Promise<ViewportFrame | undefined> {
    const frame = await this.session?.frame(window);
    if (!frame) return undefined;
    this.#record(frame);
    this.#report(frame.status);
    const { area, grid, generation, isPlaying } = frame.status;
    const mark = generation === 0n && this.game.actions.length === 0 ? this.game.mark : undefined;
    this.viewport.ring("mark", mark && [BigInt(mark[0]), BigInt(mark[1])]);
    // At a step a frame or more, waiting to be told of the next step would miss frames.
    if (isPlaying && (this.game.speed || Infinity) >= FRAMES_A_SECOND) this.viewport.refresh();
    return {
      window: frame.window,
      pixels: frame.pixels,
      area,
      isGrid: Boolean(grid?.width && grid.height),
    };
  }

  #record({ status, journal, isSettled }: Frame): void {
    if (!isSettled) return;
    const generation = String(status.generation);
    if (journal || generation !== this.game.generation) {
      this.game = { ...this.game, checkpoint: undefined, ...(journal ?? this.game), generation };
    }
    if (journal || this.#isDue("save", SAVE_EVERY, status)) this.#store();
  }

  #report(status: Status): void {
    const { generation, population, isPlaying } = status;
    const time = performance.now();
    if (!isPlaying) this.#recent = [];
    else if (generation !== this.#recent.at(-1)?.generation)
      this.#recent.push({ time, generation });
    while (this.#recent.length > 2 && time - (this.#recent[1]?.time ?? time) > RATE_OVER) {
      this.#recent.shift();
    }
    // The first entry is when play was pressed, not when a step was made.
    const [first, last] = [this.#recent[1], this.#recent.at(-1)];
    const rate =
      first && last && last !== first
        ? (Number(last.generation - first.generation) * 1000) / (last.time - first.time)
        : undefined;

    this.#samples = withSample(this.#samples, { generation, population });
    const shown = this.readings.get();
    const isFast = isPlaying === shown?.isPlaying && (this.game.speed || Infinity) > READABLE_SPEED;
    if (this.#isDue("readings", isFast ? READINGS_EVERY : 0, status)) {
      this.readings.set({ ...status, rate });
    }
    if (this.#isDue("trend", TREND_EVERY, status)) this.trend.set(this.#samples);
  }

  /** At rest everything is due at once. */
  #isDue(job: "readings" | "trend" | "save", every: number, status: Status): boolean {
    const now = performance.now();
    const isMoving = status.isPlaying || status.jump !== undefined;
    if (isMoving && now - this.#doneAt[job] < every) return false;
    this.#doneAt[job] = now;
    return true;
  }
}
