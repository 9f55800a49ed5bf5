// The public library.
export type { Control } from "./call";
export { measures } from "./catalogue";
export type * from "./choosing";
export { type Choice, type ErrorKind, SpreadlabError } from "./error";
export * from "./generate";
export type * from "./joining";
export type * from "./judging";
export * from "./load";
export type * from "./measuring";
export type { Network, PseudonymOptions } from "./network";
export type { OpenOptions } from "./open";
export { isProject, openProject, type Project, type SavedScore, type SaveOptions } from "./project";
export type { Adjacency, Attribute } from "./snapshot";
export type { Source } from "./source";
export { prepare } from "./spare";
export type * from "./spreading";
export type * from "./studying";
export type * from "./tables";
