/** The most characters in a command line. */
export const MAX_LINE_LENGTH = 500;

/** Whether a line is past the limit. A huge one is told without reading it. */
export function overlong(line: string): boolean {
  return (
    line.length > MAX_LINE_LENGTH && (line.length > 2 * MAX_LINE_LENGTH || [...line].length > MAX_LINE_LENGTH)
  );
}
