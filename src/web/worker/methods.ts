/** Each of these is a request that the page can make. */

export * from "./cipher";
export * from "./generating";
export * from "./reading";
export * from "./solving";
export * from "./tour";
