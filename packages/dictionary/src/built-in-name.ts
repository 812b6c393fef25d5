/** The name of the word list that comes with the game. It is apart so that naming the list loads no reader. */
export const BUILT_IN_NAME = "built-in";
