import { formatRecord, type GameRecord, recordFileName } from "@gridplay/protocol";
import { downloadText } from "../ui/download.ts";

/** Saves a game as a file that can be reviewed anywhere. */
export function download(record: GameRecord, name = recordFileName(record)): void {
  downloadText(name, "application/json", formatRecord(record));
}
