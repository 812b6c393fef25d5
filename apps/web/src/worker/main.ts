/*
 * The worker's first script. What the engine loads later imports from the engine's script, and Safari would run that a
 * second time if the worker had been started with it.
 */

import("./engine.ts").catch(reportError);
