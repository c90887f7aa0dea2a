/** What the page may ask of its workers. Arguments and answers are plain data. */

import type * as methods from "./methods";

export type Methods = typeof methods;
export type Method = keyof Methods;

export interface Request {
  method: Method;
  values: unknown[];
}
