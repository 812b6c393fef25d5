import { formatRecord, type GameRecord, recordFileName } from "@gridplay/host";
import { downloadText } from "../ui/download.ts";

export function download(record: GameRecord, name = recordFileName(record)): void {
  downloadText(name, "application/json", formatRecord(record));
}
