/** The package as Node loads it. No other file names a module of Node's. */

import { webcrypto } from "node:crypto";
import { useRandomSource } from "./random";

useRandomSource(webcrypto);

export * from "../src/index";
