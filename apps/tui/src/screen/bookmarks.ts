import { shorten, span, table } from "@gridplay/commands";
import type { Bookmark, Lobby } from "../lobby.ts";
import { describeBookmark } from "../messages.ts";
import { openLink } from "../opening.ts";
import type { App } from "../widgets/app.ts";
import type { ListEntry } from "../widgets/list.ts";
import { tell } from "../widgets/popup.ts";
import { goTo } from "./destination.ts";

const WIDEST_COLUMN = 26;

/** The user's tournaments, as rows that open them and take them off the list. */
export class BookmarkList {
  readonly #app: App;
  readonly #lobby: Lobby;
  #bookmarks: readonly Bookmark[] = [];

  constructor(app: App, lobby: Lobby) {
    this.#app = app;
    this.#lobby = lobby;
  }

  load(): void {
    this.#bookmarks = this.#lobby.servers.bookmarks?.list() ?? [];
  }

  entries(isWanted = (_: Bookmark) => true): ListEntry[] {
    const bookmarks = this.#bookmarks.filter(isWanted);
    const lines = table(
      bookmarks.map((bookmark) =>
        describeBookmark(bookmark).map((text, column) => [
          span(shorten(text, WIDEST_COLUMN), column > 0 ? "dim" : undefined),
        ]),
      ),
    );
    return bookmarks.map((bookmark, index) => ({
      id: bookmark.link,
      line: lines[index] ?? [],
      open: () =>
        void goTo(this.#app, this.#lobby, () =>
          openLink(this.#lobby, bookmark.link, { command: "tournament" }),
        ),
      remove: () => this.#offerToRemove(bookmark),
    }));
  }

  #offerToRemove({ name, link }: Bookmark): void {
    const press = (): void => {
      this.#lobby.servers.bookmarks?.remove(link);
      this.load();
    };
    const question = `Take ${name} off this list? That does not leave it or end it, and its link still opens it:\n${link}`;
    tell(this.#app, "Delete", question, [{ label: "Delete", press }, { label: "Keep" }]);
  }
}
