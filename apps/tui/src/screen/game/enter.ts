import { describeError } from "../../errands.ts";
import type { Sitting } from "../../lobby.ts";
import { tell } from "../popup.ts";
import type { Stage } from "../stage.ts";
import { GameScene } from "./scene.ts";

/** Opens a game once it has come. What is typed meanwhile waits, and goes to the game. */
export function enterGame(stage: Stage, find: () => Promise<Sitting>, firstLine?: string): Promise<void> {
  return stage.hold(async () => {
    try {
      const scene = new GameScene(stage, await find());
      stage.open(scene);
      if (firstLine !== undefined) scene.run(firstLine);
    } catch (error) {
      tell(stage, "The game cannot be opened", describeError(error));
    }
  });
}
