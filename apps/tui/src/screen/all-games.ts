import { span } from "@gridplay/commands";
import type { Lobby } from "../lobby.ts";
import type { App, Screen } from "./app.ts";
import type { KeyHint } from "./footer.ts";
import { GameList } from "./game-list.ts";
import type { Input } from "./input.ts";
import { type Entry, heading, List, type Row } from "./list.ts";
import type { Panel, Size } from "./panel.ts";
import type { Extras } from "./terminal.ts";

function section(title: string, entries: Entry[]): Row[] {
  return [heading(title), ...(entries.length > 0 ? entries : [[span("  none", "dim")]])];
}

/** Every game, running and finished. */
export class AllGames implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #gameLists: readonly GameList[];
  readonly #list: List;

  constructor(app: App, lobby: Lobby, running: GameList) {
    const finished = new GameList(app, lobby, true);
    this.#app = app;
    this.#gameLists = [running, finished];
    this.#list = new List(app.body, () => [
      ...section("In play", running.entries()),
      [],
      ...section("Finished", finished.entries()),
    ]);
    this.panel = this.#list.panel;
    this.resume();
  }

  resume(): void {
    for (const games of this.#gameLists) void games.load();
  }

  update(size: Size): Extras {
    this.#list.update([[span("Your games", "title")], []], size);
    return {};
  }

  keys(): KeyHint[] {
    return [...this.#list.keys(), ["escape", "back"]];
  }

  handle(input: Input): void {
    if (input.key === "escape") this.#app.close(this);
    else this.#list.handle(input);
  }
}
