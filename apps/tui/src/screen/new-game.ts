import {
  BATTLESHIP_CHOICES,
  BATTLESHIP_DEFAULTS,
  describeShips,
  fleetOf,
  MYSCRABBLE_OPPONENTS,
  rackByDefault,
} from "@gridplay/core";
import { HostError, type NewGame } from "@gridplay/host";
import { type Lobby, parseServer, type Sitting } from "../lobby.ts";
import { ChoiceField, type FormPlan, TextField } from "./form.ts";
import type { Scene } from "./stage.ts";

/** Makes the scene in which a game is played. */
export type SceneMaker = (sitting: Sitting) => Scene;

const YES_OR_NO = ["no", "yes"] as const;
const FRIEND = "Someone elsewhere, who gets a link. It needs a server: gridplay serve --host 0.0.0.0";

const BATTLESHIP_REMARKS = {
  easy: "Fires at random, and pokes around a hit.",
  normal: "Hunts on a checkerboard, and follows a line of hits.",
  hard: "Fires where most placements of your ships fit.",
  expert: "Works out the odds, plans its endgame, and hides its fleet well.",
  friend: FRIEND,
  none: "Sink a fleet that does not shoot back.",
  standard: "After a hit you shoot again. A sunk ship's cells are shown.",
  classic: "Five ships, and the turn always passes. A sunk ship is only named.",
  square: "Open water.",
  random: "With land, where no ship can lie. Each side has a map of its own.",
  rows: "Letters name the rows: a1 to a5 run across.",
  columns: "Letters stand along the top, and numbers down the side.",
} as const;

const MYSCRABBLE_REMARKS = {
  hotseat: "Two people at this screen.",
  friend: FRIEND,
  easy: "Knows common words, and overlooks some.",
  normal: "Takes the best points in an everyday vocabulary.",
  hard: "Knows every word, and denies you the best reply.",
  expert: "Knows every word, and searches several moves ahead.",
} as const;

/** The fields that every new game has, and the way from them to the game. */
function commonFields(lobby: Lobby, isFriendly: () => boolean) {
  const fallback = (): string | undefined => (isFriendly() ? lobby.usualServer() : undefined);
  const seed = new TextField(
    "Seed",
    () => "none",
    "The same seed and moves give the same game. It makes a battle unranked.",
  );
  const remark = "The address of a Gridplay server to play on, such as http://192.168.1.5:4747.";
  const server = new TextField("Server", () => fallback() ?? "none: this machine", remark, lobby.home.server);
  return {
    fields: (): TextField[] => (isFriendly() ? [server] : [seed, server]),
    create(request: NewGame): Promise<Sitting> {
      const address = server.value === undefined ? fallback() : parseServer(server.value);
      if (address === undefined && (server.value !== undefined || isFriendly())) {
        throw new HostError(
          "bad-settings",
          `Fill in the server. ${remark} To run one: gridplay serve --host 0.0.0.0`,
        );
      }
      return lobby.create({ ...request, seed: isFriendly() ? undefined : seed.value }, { server: address });
    },
  };
}

export function battleshipForm(lobby: Lobby, sceneOf: SceneMaker): FormPlan {
  const choice = <Value extends keyof typeof BATTLESHIP_REMARKS>(
    label: string,
    values: readonly Value[],
    value: NoInfer<Value>,
  ): ChoiceField<Value> =>
    new ChoiceField(
      label,
      values,
      () => value,
      (chosen) => BATTLESHIP_REMARKS[chosen],
    );
  const opponent = choice("Opponent", BATTLESHIP_CHOICES.opponent, BATTLESHIP_DEFAULTS.opponent);
  const rules = choice("Rules", BATTLESHIP_CHOICES.rules, BATTLESHIP_DEFAULTS.rules);
  const map = choice("Map", BATTLESHIP_CHOICES.map, BATTLESHIP_DEFAULTS.map);
  const letters = choice("Letters", BATTLESHIP_CHOICES.letters, BATTLESHIP_DEFAULTS.letters);
  const size = new ChoiceField(
    "Size",
    BATTLESHIP_CHOICES.size,
    () => BATTLESHIP_DEFAULTS.size,
    (side) => `Each fleet has ${describeShips(fleetOf({ rules: rules.value, size: side }))}.`,
  );
  const open = new ChoiceField(
    "Open ships",
    YES_OR_NO,
    () => "no",
    () => "Draws the computer's ships. It makes the game unranked.",
  );
  const name = new TextField("Your name", () => "Player 1", "What your friend sees.");
  const isFriendly = (): boolean => opponent.value === "friend";
  const common = commonFields(lobby, isFriendly);
  return {
    title: "A new game of Battleship",
    action: "Start",
    fields: () => [opponent, rules, size, map, letters, isFriendly() ? name : open, ...common.fields()],
    async submit() {
      const settings = {
        opponent: opponent.value,
        rules: rules.value,
        size: size.value,
        map: map.value,
        letters: letters.value,
      };
      const rest = isFriendly() ? { names: name.value ? [name.value] : [] } : { open: open.value === "yes" };
      return sceneOf(await common.create({ game: "battleship", ...settings, ...rest }));
    },
  };
}

export function myScrabbleForm(lobby: Lobby, sceneOf: SceneMaker): FormPlan {
  const opponent = new ChoiceField(
    "Opponent",
    MYSCRABBLE_OPPONENTS,
    () => "hotseat",
    (value) => MYSCRABBLE_REMARKS[value],
  );
  const rack = new ChoiceField(
    "Racks",
    YES_OR_NO,
    () => (rackByDefault(opponent.value) ? "yes" : "no"),
    (value) =>
      value === "yes"
        ? "Each player holds seven letters, face up."
        : "Any letter may be played. Two careful players will hardly score.",
  );
  const first = new TextField("Your name", () => "Player 1", "The player who moves first.");
  const second = new TextField("Their name", () => "Player 2", "The player who moves second.");
  const common = commonFields(lobby, () => opponent.value === "friend");
  const isShared = (): boolean => opponent.value === "hotseat";
  return {
    title: "A new game of MyScrabble",
    action: "Start",
    fields: () => [opponent, rack, first, ...(isShared() ? [second] : []), ...common.fields()],
    async submit() {
      const names = [first.value ?? "Player 1", ...(isShared() && second.value ? [second.value] : [])];
      return sceneOf(
        await common.create({
          game: "myscrabble",
          opponent: opponent.value,
          rack: rack.value === "yes",
          names,
        }),
      );
    },
  };
}

export function joinForm(lobby: Lobby, sceneOf: SceneMaker): FormPlan {
  const link = new TextField(
    "Link",
    () => "paste it here",
    "An invitation from a friend, or a handover link from your other device.",
  );
  const name = new TextField("Your name", () => "Player 2", "What your friend sees.");
  return {
    title: "Join a game",
    action: "Join",
    fields: () => [link, name],
    submit: async () => sceneOf(await lobby.join(link.value ?? "", name.value)),
  };
}
