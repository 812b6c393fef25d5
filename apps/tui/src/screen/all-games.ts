import { span, wrap } from "@gridplay/commands";
import type { Lobby } from "../lobby.ts";
import type { App, Screen } from "../widgets/app.ts";
import type { KeyHint } from "../widgets/footer.ts";
import type { Input } from "../widgets/input.ts";
import { heading, List, type ListEntry, type Row } from "../widgets/list.ts";
import type { Panel, Size } from "../widgets/panel.ts";
import type { Extras } from "../widgets/terminal.ts";
import type { BookmarkList } from "./bookmarks.ts";
import { GameList } from "./game-list.ts";

function section(title: string, entries: ListEntry[]): Row[] {
  return [heading(title), ...(entries.length > 0 ? entries : [[span("  none", "dim")]])];
}

/** Every game, running and finished. */
export class AllGames implements Screen {
  readonly panel: Panel;
  readonly #app: App;
  readonly #running: GameList;
  readonly #finished: GameList;
  readonly #tournaments: BookmarkList;
  readonly #list: List;

  constructor(app: App, lobby: Lobby, running: GameList, tournaments: BookmarkList) {
    const finished = new GameList(app, lobby, true);
    this.#app = app;
    this.#running = running;
    this.#finished = finished;
    this.#tournaments = tournaments;
    this.#list = new List(app.body, () => [
      ...(tournaments.entries().length > 0 ? [...section("Tournaments", tournaments.entries()), []] : []),
      ...section("In play", running.entries()),
      [],
      ...section("Finished", finished.entries()),
    ]);
    this.panel = this.#list.panel;
    this.resume();
  }

  resume(): void {
    this.#tournaments.load();
    for (const games of [this.#running, this.#finished]) void games.load();
  }

  dispose(): void {
    this.#finished.close();
  }

  update(size: Size): Extras {
    const notes = this.#running.troubles().flatMap((text) => wrap([span(text, "notice")], size.width - 4));
    this.#list.update([[span("Your games", "title")], ...notes, []], size);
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
