// The public library.
export type { Control } from "./call";
export { type Choice, type ErrorKind, SpreadlabError } from "./error";
export * from "./generate";
export type * from "./joining";
export * from "./load";
export type { Network, PseudonymOptions } from "./network";
export type { OpenOptions } from "./open";
export { isProject, openProject, type Project, type SavedScore, type SaveOptions } from "./project";
export type { Adjacency, Attribute } from "./snapshot";
export type { Source } from "./source";
export { prepare } from "./spare";
