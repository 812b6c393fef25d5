import { html } from "lit";
import { showHighScores } from "../battleship/high-scores.ts";
import { showBattleshipOptions } from "../battleship/options.ts";
import { showPatterns } from "../battleship/patterns.ts";
import { showShipList } from "../battleship/ship-list.ts";
import { showSettings } from "../home/settings.ts";
import { hasServer } from "../hosts.ts";
import { showMyScrabbleOptions } from "../myscrabble/options.ts";
import { type Action, button } from "../ui/controls.ts";
import { askFirst, showDialog } from "../ui/dialog.ts";
import type { Session } from "./session.ts";

function givingUp(session: Session): Action {
  const { game, phase } = session.game.view;
  const type = game === "battleship" ? "resign" : "quit";
  const [label, consequence] =
    phase !== "playing"
      ? ["Call off", "The game ends before it has begun, and nobody wins."]
      : type === "resign"
        ? ["Resign", "The game ends as a loss, and the enemy's fleet is shown."]
        : ["Quit", "The game ends here, and the higher score wins."];
  const run = (): Promise<void> =>
    session.ask(async ({ id }) => session.show(await session.host.move(id, { type })));
  return { label, icon: "flag", run: () => askFirst("End this game?", consequence, { label, run }) };
}

function actionsOf(session: Session): Action[] {
  const { host, place, game } = session;
  const { view } = game;
  const showOptions = view.game === "battleship" ? showBattleshipOptions : showMyScrabbleOptions;
  const handOver = async (): Promise<void> =>
    (await import("../friends/links.ts")).showHandover(await host.handover(game.id));
  const actions: (Action | false)[] = [
    { label: "New game", icon: "plus", run: async () => showOptions(await hasServer()) },
    view.game === "battleship" && { label: "Your ships", icon: "tag", run: () => showShipList(view) },
    view.game === "battleship" && { label: "Patterns", icon: "pattern", run: () => showPatterns(session) },
    view.game === "battleship" && { label: "High scores", icon: "trophy", run: () => showHighScores(view) },
    place === "server" && { label: "Move to another device", icon: "device", run: handOver },
    { label: "Settings", icon: "settings", run: showSettings },
    view.phase !== "ended" && givingUp(session),
  ];
  return actions.filter((action) => action !== false);
}

export function showMenu(session: Session): void {
  showDialog(
    "Menu",
    (dialog) => {
      const item = (action: Action): unknown => {
        const run = (): unknown => {
          dialog.close();
          return action.run();
        };
        return button({ ...action, run }, "quiet");
      };
      return html`<div class="menu">${actionsOf(session).map(item)}</div>`;
    },
    "narrow",
  );
}
