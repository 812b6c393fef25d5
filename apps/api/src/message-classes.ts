import { IncomingMessage, type ServerOptions, ServerResponse } from "node:http";
import type { Express, Request, Response } from "express";

/**
 * The classes for Node to make an app's requests and responses from. Express sets the prototype of each one,
 * which throws away what V8 has learnt of its shape. On objects that are born with that prototype it does nothing.
 * Without this, a move takes 1.4 times the processor time.
 */
export function messageClassesOf(app: Express): Pick<ServerOptions, "IncomingMessage" | "ServerResponse"> {
  class AppRequest extends IncomingMessage {}
  class AppResponse<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;
  return { IncomingMessage: AppRequest, ServerResponse: AppResponse };
}
